title: Manual
nav:
  - index.md
  - installing.md
  - finding-rules.md
  - tables.md
  - tracker.md
  - backup.md
  - your-own-book.md
  - hosting.md
  - extending.md
  - forms.md
  - fights.md
  - python.md
  - look.md
  - architecture.md
  - limits.md
  - figures.md
