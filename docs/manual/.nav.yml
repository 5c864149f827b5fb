title: Manual
nav:
  - index.md
  - finding-rules.md
  - tracker.md
  - hosting.md
  - extending.md
  - fights.md
  - python.md
  - architecture.md
  - limits.md
  - figures.md
