title: Across the books
nav:
  - index.md
  - dazed.md
  - dying.md
  - exhaustion.md
  - flanking.md
  - grappling.md
  - initiative.md
  - jumping.md
  - opportunity-attacks.md
  - surprise.md
