"""The Python that the browser downloads: Pyodide, a trimmed library and the rules package."""
