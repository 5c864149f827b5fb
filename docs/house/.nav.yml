title: House rules
nav:
  - index.md
  - "*"
  - rulings.md
