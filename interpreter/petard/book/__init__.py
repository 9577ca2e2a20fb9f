"""`petard book`: a handout of a pack or its cards, as Markdown, as a page or as data."""
