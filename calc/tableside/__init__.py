"""Rules of five tabletop books as typed functions, and the calculators declared on them."""
