"""Books that a publisher adds as a folder of plain Markdown, with no Python, ids or macros."""
