"""`make bench`. Each module measures one thing and returns labelled figures."""
