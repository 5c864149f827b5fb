"""What has just happened and what the rules ask about it, in the dock. Also the log."""

from collections.abc import Iterator
from itertools import groupby

from tableside.core.prompts import Answer
from tableside.encounter import asking, health
from tableside.encounter.log import Entry, Log
from tableside.encounter.state import Asked, Fight
from tableside.encounter.view import parts
from tableside.encounter.view.parts import button, does
from tableside.html.links import Links
from tableside.html.markup import Markup, el, join


def latest(fight: Fight) -> Markup:
    """What followed has lines of its own, so that a long account cannot push it out of sight."""
    told = el("span", fight.told, " ") if fight.told else None
    followed = el("b", " ".join(fight.news)) if fight.news else None
    return el(
        "div",
        el("p", told, followed, class_="tracker-news", tabindex=0),
        button("Working", data_sheet="log/latest") if fight.working else None,
        class_="tracker-latest",
        hidden=not (told or followed),
    )


def first(fight: Fight, links: Links) -> Markup | None:
    due = asking.due(fight)
    if not due:
        return None
    more = button(f"{len(due) - 1} more", data_sheet="asked", class_="ts-button tracker-more")
    return _prompt(fight, due[0], links, "dock", more if due[1:] else None)


def every(fight: Fight, links: Links) -> Markup | None:
    due = asking.due(fight)
    return join(_prompt(fight, each, links, "sheet") for each in due) if due else None


def _prompt(
    fight: Fight, asked: Asked, links: Links, place: str, more: Markup | None = None
) -> Markup:
    prompt, name = asked.prompt, fight.by_id[asked.who].name
    wave = parts.icon_button(
        "Close",
        data_do=does("respond", number=asked.number),
        aria_label="Wave away",
        title="Wave away",
    )
    return el(
        "div",
        el(
            "p",
            el("strong", name),
            ": ",
            links.rule(prompt.rule, prompt.text) if prompt.rule else prompt.text,
            el(
                "small",
                _terms(fight, asked),
                f" · from round {asked.round}" if 0 < asked.round < fight.round else None,
            ),
        ),
        more,
        el("div", _answers(fight, asked), wave),
        class_="tracker-prompt",
        id=f"tracker-{place}-prompt-{asked.number}",
        role="group",
        aria_label=f"{name}: {prompt.text}",
    )


def _terms(fight: Fight, asked: Asked) -> str:
    prompt = asked.prompt
    if prompt.hit:
        taken = health.struck(fight, fight.by_id[asked.who], prompt.hit).taken
        return "" if taken == sum(part.amount for part in prompt.hit.parts) else f" (takes {taken})"
    if trial := asking.trial_for(fight, asked):
        return f" DC {trial.dc} · {trial}"
    return f" DC {prompt.dc}" if prompt.dc else ""


def _answers(fight: Fight, asked: Asked) -> Iterator[Markup]:
    if asking.can_roll(fight, asked):
        roll = does("respond", number=asked.number, roll=True)
        yield button("Roll", data_do=roll, class_=parts.PRIMARY)
    for answer in asked.prompt.answers:
        yield button(
            answer.label,
            data_do=does("respond", number=asked.number, answer=answer),
            class_=parts.PRIMARY if answer is Answer.APPLY else "ts-button",
            aria_label=f"Natural {answer.label}" if answer.label.isdigit() else None,
        )


def log(entries: Log, *, latest_open: bool) -> Markup:
    """Newest first."""
    if not entries:
        return el("p", "Damage, rolls and conditions will be listed here.", class_="tracker-hint")
    opened = entries[-1] if latest_open else None
    return el(
        "div",
        (
            (el("h3", when, class_="ts-label"), [_entry(each, each is opened) for each in group])
            for when, group in groupby(reversed(entries), key=lambda entry: entry.when)
        ),
        class_="tracker-log",
    )


def _entry(entry: Entry, opened: bool) -> Markup:
    if not entry.working:
        return el("p", entry.text)
    steps = el("ol", (el("li", line) for line in entry.working))
    return el("details", el("summary", entry.text), steps, open=opened)
