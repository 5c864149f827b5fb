ignore: assets
nav:
  - Home: index.md
  - satora
  - house
  - blocks
  - pen-and-dagger
  - behin-batean
  - fifth-edition
  - "*"
  - calculators
  - tracker.md
  - players.md
  - table.md
  - our-rules.md
  - screen.md
  - a-z.md
  - backup.md
  - manual
  - credits.md
