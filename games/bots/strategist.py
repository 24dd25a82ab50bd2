"""The strategist trusts its network where one choice stands out, and searches where several are close.

A close choice is followed down a line of good play. At each turn of the line every face of the dice and every
reply is weighed, and the choice's forecast is corrected by what that turn shows. Only the average over the
faces enters the correction, so the face that the line goes on with adds almost no luck.
"""

from random import Random

from msgspec import Struct

from games.bots.forecast import Forecast
from games.bots.lookahead import Lookahead
from games.bots.network import Network, Oracle
from games.engine import Choice, State, legal

ADVICE = 0.5  # the builder's share in its judgement
SPOILT = 5  # a fall, in average board numbers, that puts a favourite in doubt
REROLL_BELOW = -4


class Budget(Struct, frozen=True):
    nodes: int = 1000  # positions forecast; no further round of the search begins after this many
    rounds: int = 1  # how far lines are followed, two turns at a time
    width: int = 3  # choices followed
    close: float = 0.7  # how near the best they must be, in average board numbers


BUDGET = Budget()


class Line:
    """One choice, and what it is expected to bring the company that makes it."""

    def __init__(self, turn: Lookahead, choice: Choice, forecast: Forecast, seed: float) -> None:
        self.choice = choice
        self.lead = forecast.leads[turn.state.turn - 1]
        self.chance = forecast.chances[turn.state.turn - 1]
        self._turn = turn
        self._tip = turn.after.get(choice)
        self._seed = seed
        self._depth = 0

    @property
    def score(self) -> float:
        return self.lead + self._turn.stake * self.chance

    def extend(self, turns: int) -> None:
        place = self._turn.state.turn - 1
        for _ in range(turns):
            if self._tip is None or self._tip.ending:
                return
            (before,) = self._turn.forecaster([self._tip])
            dice = Random(self._seed + self._depth)  # every line meets the same dice
            seen, self._tip = Lookahead(self._tip, self._turn.forecaster).sample(dice)
            self.lead += seen.leads[place] - before.leads[place]
            self.chance += seen.chances[place] - before.chances[place]
            self._depth += 1


def search(
    turn: Lookahead, oracle: Oracle, random: Random, budget: Budget, also: Choice | None = None
) -> list[Line]:
    """The choices still in the running, best first. `also` is followed as far as they are, however poor."""
    options = turn.options(reroll_below=REROLL_BELOW)
    if also is not None and also not in options:
        options |= turn.weigh([also])
    seed = random.random()
    lines = [Line(turn, choice, forecast, seed) for choice, forecast in options.items()]
    close = budget.close * oracle.unit
    limit = oracle.nodes + budget.nodes

    def contenders(lines: list[Line], width: int) -> list[Line]:
        lines.sort(key=lambda line: (-turn.settles(line.choice), -round(line.score, 6)))
        return [
            line
            for place, line in enumerate(lines)
            if line.choice == also or (place < width and line.score >= lines[0].score - close)
        ]

    running = contenders(lines, budget.width)
    reserve = [line for line in lines if line not in running]
    for done in range(budget.rounds):
        stands_out = len(running) == 1 and not _may_close(turn.state)
        if stands_out or oracle.nodes >= limit or turn.settles(running[0].choice) > 0:
            break
        for line in running:
            line.extend(2)
        # When a reply spoils every favourite, the choices that were passed over get their turn.
        while reserve and oracle.nodes < limit:
            if max(line.score for line in running) >= reserve[0].score - SPOILT * oracle.unit:
                break
            running.append(reserve.pop(0))
            running[-1].extend(2 * (done + 1))
        running = contenders(running, max(2, budget.width - done - 1))
    return running


def _may_close(state: State) -> bool:
    """Whether one reply could end the game, which the network alone does not see sharply."""
    return any(company.cells.bit_count() + sum(company.idle) == 1 for company in state.playing)


def choose(state: State, random: Random, budget: Budget = BUDGET, network: Network | None = None) -> Choice:
    choices = legal(state)
    if len(choices) == 1:
        return choices[0]
    oracle = Oracle(state.setup, network, ADVICE)
    return search(Lookahead(state, oracle), oracle, random, budget)[0].choice
