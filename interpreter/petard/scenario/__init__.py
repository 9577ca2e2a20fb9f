"""Scenarios: loading their packs, checking their pieces and steps, playing them and testing them."""
