"""Dice that fall the same way in every run, so that no test depends on avoiding a natural 1."""

# A roll's seed is the page's only request for a single random number. Here it is the count of
# presses so far, which a slow machine does not change. Ids ask for two numbers and stay random.
SEEDED_DICE = """{
  let presses = 0;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => presses++, true);
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => array.length > 1 ? random(array) : array.fill(presses);
}"""
REAL_DICE = "delete crypto.getRandomValues"
