title: Satora's Arms & Armor
nav:
  - index.md
  - start-here.md
  - on-your-turn.md
  - quick-reference.md
  - acting
  - attacks
  - movement
  - conditions
  - weapons
  - initiative
  - setup
  - base-game.md
  - "*"
  - rulings.md
  - errata.md
