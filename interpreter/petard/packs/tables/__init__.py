"""Tables from elsewhere, as rows of cells with positions: workbooks, Markdown, CSV and JSON."""
