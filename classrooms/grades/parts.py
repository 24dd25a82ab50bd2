"""The five parts of a grade. Each is a percentage with its reason, or is left out. docs/grades.md states them."""

from collections.abc import Callable
from math import ceil
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from classrooms.grades.evidence import Evidence
from classrooms.models import Grading, Student
from classrooms.models.reflections import SCORES

LOST_A_BOARD_NUMBER = 50  # percentage points, for decisions that each cost one average board number
ENOUGH = 0.5  # of an even share of the team's moves


class Score(NamedTuple):
    percent: float | None
    why: str


class Part(NamedTuple):
    label: StrOrPromise
    meaning: StrOrPromise
    score: Callable[[Student, Evidence, Grading], Score]


def contributions(student: Student, evidence: Evidence) -> int:
    # A vote that carries is also stored as the move, and must not count twice.
    return max(evidence.moves[str(student.id)], evidence.votes[student.id]) + evidence.messages[student.id]


def _result(student: Student, evidence: Evidence, grading: Grading) -> Score:
    plays = evidence.plays_of(student)
    beaten = [play.beaten for play in plays if play.beaten is not None and 2 * len(play.own) >= play.moves]
    if not beaten:
        if any(play.beaten is not None for play in plays):
            return Score(None, _("The clock or a bot made most of the team's moves."))
        return Score(None, _("The game was stopped in its first round."))
    share = fmean(beaten)
    places = {
        100: _("The team finished first."),
        0: _("The team finished last."),
    }
    why = places.get(round(share)) or _("The team beat %d%% of its rivals, a tie counting half.") % round(
        share
    )
    return Score(grading.last_place + (100 - grading.last_place) * share / 100, why)


def _decisions(student: Student, evidence: Evidence, grading: Grading) -> Score:
    costs = [cost for play in evidence.plays_of(student) for cost in play.costs]
    if not costs:
        return Score(None, _("The review judged no decision of this team's students."))
    why = _(
        "%(sound)d of the team's %(all)d decisions were as good as the review's choice. "
        "On average a decision cost %(cost).2f of a typical board number."
    ) % {"sound": costs.count(0), "all": len(costs), "cost": fmean(costs)}
    return Score(max(0, 100 - LOST_A_BOARD_NUMBER * fmean(costs)), why)


def _participation(student: Student, evidence: Evidence, grading: Grading) -> Score:
    moves = sum(play.moves for play in evidence.plays_of(student))
    enough = max(1, ceil(ENOUGH * moves / evidence.team_sizes[student.team_id]))
    made, messages = contributions(student, evidence), evidence.messages[student.id]
    why = _(
        "Moves or votes: %(moves)d. Messages to the team: %(messages)d. Full marks take %(enough)d in all."
    )
    return Score(
        100 * min(1, made / enough), why % {"moves": made - messages, "messages": messages, "enough": enough}
    )


def _reflection(student: Student, evidence: Evidence, grading: Grading) -> Score:
    if not evidence.reflections_asked:
        return Score(None, _("The questions have not been released."))
    answered = evidence.answers[student.id]
    why = _("Answered %(answered)d of %(asked)d questions.") % {
        "answered": answered,
        "asked": evidence.questions,
    }
    return Score(100 * answered / evidence.questions, why)


def _ratings(student: Student, evidence: Evidence, grading: Grading) -> Score:
    scores = evidence.ratings[student.id]
    if not scores:
        return Score(None, _("No teammate has rated them."))
    why = _("Teammates gave %(scores)s, out of %(top)d.")
    return Score(
        100 * fmean(scores) / SCORES[-1],
        why % {"scores": ", ".join(map(str, sorted(scores))), "top": SCORES[-1]},
    )


# By the name of each one's weight in `Grading`.
PARTS = {
    "result": Part(
        gettext_lazy("Result"), gettext_lazy("Where the team finished. Dice play a part."), _result
    ),
    "decisions": Part(
        gettext_lazy("Decision quality"),
        gettext_lazy("The team's choices, as the review judged them."),
        _decisions,
    ),
    "participation": Part(
        gettext_lazy("Participation"),
        gettext_lazy("Their own moves, votes and team messages."),
        _participation,
    ),
    "reflection": Part(
        gettext_lazy("Reflection"),
        gettext_lazy("How many questions they answered, not how well."),
        _reflection,
    ),
    "ratings": Part(
        gettext_lazy("Teammates' ratings"), gettext_lazy("The mean rating that they received."), _ratings
    ),
}
