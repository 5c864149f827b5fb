# Every line here is optional, and so is this file.

title: {title}
colour: indigo
# credit: Written by our table.

# The book whose rules apply wherever yours are silent, such as fifth-edition or satora.
builds_on: fifth-edition

# The name and icon that a phone shows. The icon is a square picture in this folder.
site_name: {title}
# site_icon: icon.png

# Which of Tableside's books to publish as well: all, none, or a list such as blocks, house.
site_books: none
