"""A table from elsewhere, turned into a pack's entries. `planning.plan_import` shows the whole of it."""
