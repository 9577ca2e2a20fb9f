"""Finding packs, and reading their files with positions. `loader` is the way in."""
