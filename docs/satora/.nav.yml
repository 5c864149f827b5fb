title: Satora's Arms & Armor
nav:
  - index.md
  - start-here.md
  - on-your-turn.md
  - acting
  - attacks
  - movement
  - conditions
  - weapons
  - initiative
  - setup
  - "*"
  - rulings.md
  - errata.md
