"""Figures and moves as the debrief says them."""

from collections.abc import Sequence
from statistics import median

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.models import Session
from games.engine import Stage, read_choice
from games.engine.board import Area
from games.engine.editions import EDITIONS
from games.engine.entries import Convert, Exit, Launch, Move, Throw


def money(amount: float, places: int = 0) -> str:
    """A median that falls between two millions keeps its half."""
    text = _("$%(amount)sM") % {"amount": f"{abs(amount):,.{1 if amount % 1 == 0.5 else places}f}"}
    return f"−{text}" if round(amount, 1) < 0 else text


def signed(amount: float) -> str:
    return f"+{money(amount)}" if round(amount, 1) > 0 else money(amount)


def percent(part: float, whole: float) -> str:
    return f"{part / whole:.0%}" if whole else "0%"


def spread(amounts: Sequence[int]) -> str:
    return _("median %(median)s, from %(least)s to %(most)s") % {
        "median": money(median(amounts)),
        "least": money(min(amounts)),
        "most": money(max(amounts)),
    }


def teams_of(count: int, total: int) -> str:
    text = ngettext("%(count)d of %(total)d team", "%(count)d of %(total)d teams", total)
    return text % {"count": count, "total": total}


def team_count(count: int) -> str:
    return ngettext("%d team", "%d teams", count) % count


def round_count(count: float) -> str:
    return ngettext("%s round", "%s rounds", 1 if count == 1 else 2) % f"{count:g}"


def sentences(*texts: str) -> str:
    return " ".join(text for text in texts if text)


def stage_name(stage: Stage, session: Session) -> str:
    return {
        Stage.STARTUP: _("Startup"),
        Stage.EXPANSION: _("Expansion"),
        Stage.RESTRUCTURING: _("Restructuring"),
        Stage.FINALE: _("Conclusion") if EDITIONS[session.rules].last_stage == "Conclusion" else _("Finale"),
        Stage.OUT: _("Out"),
    }[stage]


def area_name(area: Area, session: Session) -> str:
    complexity = (_("simple"), _("mid-range"), _("complex"))[area.shape]
    value = (_("low value"), _("middle value"), _("high value"))[area.notches - 1]
    return str(session.skin.get("areas", {}).get(area.name) or f"{complexity}, {value}")


def axis_names(session: Session) -> list[str]:
    axes = session.skin.get("axes", {})
    return [axes.get("complexity") or _("Complexity"), axes.get("value") or _("Perceived value")]


def doing(choice: str) -> str:
    """A choice as `legal` writes it, to follow “chose”."""
    match read_choice(choice):
        case Launch(cell):
            return _("launching at %s") % cell.name
        case Move(origin, target) if target is origin.below:
            return _("operating from %s") % origin.name
        case Move(origin, target):
            return _("innovating from %(from)s to %(to)s") % {"from": origin.name, "to": target.name}
        case Exit(cell):
            return _("exiting at %s") % cell.name
        case Convert(cells):
            return _("converting %s") % ", ".join(cell.name for cell in cells)
        case Throw(dice, again):
            die = {"both": _("the dice"), "complexity": _("the complexity die"), "value": _("the value die")}
            return (_("rerolling %s") if again else _("rolling %s")) % die[dice.value]
    return _("passing")
