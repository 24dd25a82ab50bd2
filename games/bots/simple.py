"""The two bots that do not look ahead."""

from random import Random

from games.engine import Choice, State, apply, legal
from games.engine.entries import Throw


def any_choice(state: State, random: Random) -> Choice:
    return random.choice(legal(state))


def most_cash(state: State, random: Random) -> Choice:
    choices = legal(state)
    cash = {
        choice: apply(state, choice).cash_change(state.turn)
        for choice in choices
        if not isinstance(choice, Throw)
    }
    if not cash:
        return random.choice(choices)
    best = max(cash.values())
    return random.choice([choice for choice, amount in cash.items() if amount == best])
