"""Rule text to syntax trees. `parser` is the way in."""
