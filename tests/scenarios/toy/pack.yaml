name: toy
version: "1.0"
description: The smallest game that has something for every sort of rule to hook.
