"""The tracker as the page gets it."""

from bs4 import BeautifulSoup

from tableside.browser import tracker
from tableside.browser.site import Site
from tableside.encounter import saves
from tableside.html.links import Links


def reply_to(played, action=None, sheet="", table=None, **fields):
    """For a `Table` that has been played so far. Each field is one text, or a list of them."""
    request = {
        "save": saves.dumps(saves.Save(played.fight)),
        "action": action,
        "fields": {name: [v] if isinstance(v, str) else v for name, v in fields.items()},
        "sheet": sheet,
        "table": table,
        "seed": 1,
    }
    return tracker.handle(request, Site(Links("/", {}), {}))


def tapped(played, action, **fields):
    played.fight = saves.loads(reply_to(played, action, **fields)["save"]).fight
    return played


def drawn(played, sheet=""):
    return BeautifulSoup(reply_to(played, sheet=sheet)["html"], "html.parser")
