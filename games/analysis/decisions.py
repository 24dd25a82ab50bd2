"""One decision against the strategist's own: the better choice, and what the difference is worth."""

from random import Random

from msgspec import Struct

from games.analysis.reasons import Reason, reasons
from games.bots.forecast import Forecast
from games.bots.lookahead import Lookahead
from games.bots.network import Oracle
from games.bots.strategist import ADVICE, BUDGET, choose, search
from games.engine import Choice, State

NOTICEABLE = 0.1  # in average board numbers; a choice that costs less is as good as the best


class Decision(Struct, frozen=True):
    number: int  # of the record's entry, from 1
    seat: int
    round: int
    played: str  # as `legal` writes it
    best: str  # the same as `played` when nothing was noticeably better
    cost: float  # in expected final lead; for a lone company, in cash
    chance: float  # of winning, given up
    reasons: list[Reason]


def best_choice(state: State) -> str:
    """The hint for a position: what the review would call best."""
    return str(choose(state, Random(0)))


def judge_decision(number: int, state: State, played: Choice, after: Forecast) -> Decision:
    """`state` holds only the zones announced by then, and `after` is the forecast once the choice is made."""
    oracle = Oracle(state.setup, advice=ADVICE)
    turn = Lookahead(state, oracle)
    lines = search(turn, oracle, Random(number), BUDGET, also=played)
    best, ours = lines[0], next(line for line in lines if line.choice == played)
    cost = max(0.0, best.lead - ours.lead)
    chance = after.chances[state.turn - 1]
    decisive = turn.settles(best.choice) > turn.settles(played)
    if cost < NOTICEABLE * oracle.unit and not decisive:
        return Decision(number, state.turn, state.round, str(played), str(played), 0.0, 0.0, [])
    if decisive or not after.spread:
        lost = best.chance - chance
    else:
        # Priced on the forecast's own scale, which is the one that is calibrated.
        lost = after.after_fee(state.turn, -cost).chances[state.turn - 1]
        lost -= after.after_fee(state.turn, 0).chances[state.turn - 1]
    why = reasons(state, played, best.choice)
    return Decision(
        number,
        state.turn,
        state.round,
        str(played),
        str(best.choice),
        round(cost, 1),
        round(max(0, lost), 4),
        why,
    )
