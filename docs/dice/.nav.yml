title: Dice
nav: [index.md]
