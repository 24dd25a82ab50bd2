"""A small game whose measures were worked out by hand. Areas are worth 1 to 9, from T1 to P3."""

from games.engine import FORMAT

BONUS = {"headline": "Boom", "cells": ["P3"], "on": ["operate"], "amount": 4}
PENALTY = {"headline": "Levy", "cells": ["P1", "e5"], "on": ["hold"], "amount": -2}
ACTIONS = [
    # Round 1. Seat 1 earns 2 and a synergy of 6: 58. Seat 2 pays 5: 45.
    *("roll T2", "move c6 c5", "roll S2", "launch e5"),
    # Round 2. Seat 1 rerolls by choice for 9 and exits for 7: 56. Seat 2 must reroll for 3, and the clock earns 5: 47.
    *("roll T2", "reroll P1", "exit g1", "roll T1", "reroll S2", "move d4 d3"),
    # Round 3. Seat 1 launches its last product for 2: 54. Seat 2 earns 9, the bonus 4 and the penalty -2: 58.
    *("roll T2", "launch a6", "roll P3", "move i9 i8"),
    # Round 4. Seat 1 innovates for nothing: 54. Seat 2 launches its last product for 5: 53.
    *("roll T", "move a6 b6", "roll S2", "launch f6"),
    # Round 5. Seat 1 earns 2 and retires the rival's triangle: 56.
    *("roll T", "move a5 a4", "stop"),
]
BY_THE_CLOCK = 10
OWN = set(range(1, len(ACTIONS))) - {BY_THE_CLOCK}
RECORD = {
    "format": FORMAT,
    "rules": "professional",
    "players": 2,
    "start": [
        {"cash": 50, "idle": {"T": 1}, "board": {"a5": "T", "b5": "T", "c6": "T", "g1": "P"}},
        {"cash": 50, "idle": {"S": 2}, "board": {"d4": "S", "i9": "P", "a4": "T"}},
    ],
    "zones": [
        {**BONUS, "announce_round": 2, "first_round": 3, "last_round": 3},
        {**PENALTY, "first_round": 3, "last_round": 3},
    ],
    "actions": ACTIONS,
}
