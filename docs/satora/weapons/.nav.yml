title: Weapons
nav:
  - index.md
  - table.md
  - simple-melee.md
  - martial-melee.md
  - ranged.md
  - properties.md
  - special.md
  - perks.md
  - types.md
  - groups.md
  - builder.md
  - compare.md
  - differences.md
