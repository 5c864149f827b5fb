title: Movement
nav:
  - index.md
  - types.md
  - jumping.md
  - falling.md
  - options.md
