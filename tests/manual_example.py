"""Carries out the steps of the manual's page on adding a book."""

import re


def follow_the_manual(project):
    manual = (project / "docs/manual/extending.md").read_text(encoding="utf-8")
    blocks = re.findall(r'```\w+ title="(.+?)"\n(.*?)```', manual, re.DOTALL)
    for title, content in blocks:
        if title == "BOOKS":
            books = project / "calc/tableside/books/__init__.py"
            opening = "for book in (\n"
            text = books.read_text(encoding="utf-8").replace(opening, opening + content)
            books.write_text(text, encoding="utf-8")
        else:
            (project / title).parent.mkdir(parents=True, exist_ok=True)
            (project / title).write_text(content, encoding="utf-8")
