"""Entries: typed values from nodes, patches and inheritance, and the JSON Schema generated from the kinds."""
