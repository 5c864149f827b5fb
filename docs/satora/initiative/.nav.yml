title: Initiative
nav:
  - index.md
  - scores.md
  - order.md
  - resources.md
  - add-ons.md
