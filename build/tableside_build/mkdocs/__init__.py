"""The only code of the build that imports MkDocs or knows Material."""
