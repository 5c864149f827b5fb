"""The tracker starts from the active table, and a running fight takes what it safely can."""

import pytest

from tableside.browser import tracker
from tableside.browser.site import Site
from tableside.encounter import saves
from tableside.html.links import Links


def table(book="satora", **rules):
    return {"book": book, "rules": rules}


class Tracker:
    def __init__(self, at):
        self.table, self.text = at, None
        self.site = Site(Links("", {}), {})

    def do(self, action=None, fields=None, **more):
        request = {"save": self.text, "seed": 1, "table": self.table, "fields": fields or {}}
        reply = tracker.handle(request | {"action": action and {"do": action, **more}}, self.site)
        self.text, self.offer = reply.get("save", self.text), reply["offer"]
        return self

    def add(self):
        return self.do("add", {"roster": ["Ada +2 hp 20"]}, side="Party")

    @property
    def fight(self):
        return saves.loads(self.text).fight


def test_a_first_fight_has_the_tables_book_and_rules():
    picks = [{"ruling": "house.kept-twenty", "reading": "either-die"}]
    played = Tracker(table("house", readings={"picks": picks})).add()
    assert played.fight.book == "house"
    assert [pick.reading for pick in played.fight.rules.readings.picks] == ["either-die"]
    assert played.offer is None


def test_a_running_fight_keeps_its_order_and_the_next_takes_the_rest():
    played = Tracker(table()).add().do("start")
    played.table = table(variants=["passive"], stressed_sanity=True)
    assert played.do().offer == "now"
    rules = played.do("follow-table").fight.rules
    assert (rules.stressed_sanity, rules.variants, played.offer) == (True, (), "later")
    assert played.do("finish").fight.rules.variants == ("passive",)
    assert played.offer is None


def test_following_can_be_undone():
    played = Tracker(table()).add()
    played.table = table("blocks")
    assert played.do("follow-table").fight.book == "blocks"
    assert played.do("undo").fight.book == "satora"


def test_a_party_is_not_moved_to_another_book_unasked():
    played = Tracker(table()).add().do("start")
    played.table = table("blocks")
    assert played.do().offer == "later"
    assert (played.do("finish").fight.book, played.offer) == ("satora", "now")


@pytest.mark.parametrize("at", [None, table("someones-own-book")])
def test_with_no_table_that_it_can_play_the_tracker_offers_nothing(at):
    assert Tracker(at).add().offer is None
