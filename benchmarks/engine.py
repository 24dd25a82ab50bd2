"""Record entries a second on one core, in random games: `python -m benchmarks.engine`.

Each entry counts listing the legal choices, picking one, throwing the dice, and applying it.
"""

from random import Random
from statistics import median
from time import process_time

from games.bots.matches import full_game
from games.engine import Record, apply, begin, legal, read_setup
from games.engine.dice import FACES
from games.engine.entries import Roll, Throw
from scenarios.formats import FORMATS, record_for

ENTRIES = 20_000
RUNS = 5
SET_UPS = {
    "Professional, 2 companies, full game": full_game(),
    "Professional, 2 companies, class period": record_for(FORMATS["period"]),
    "Professional, 4 companies, full game": full_game(4),
    "Academic, 2 companies, full game": full_game(rules="academic"),
    "Academic, 4 companies, full game": full_game(4, "academic"),
}


def entries_a_second(record: Record, seed: int) -> float:
    random = Random(seed)
    start = begin(read_setup(record))
    entries = 0
    began = process_time()
    while entries < ENTRIES:
        state = start
        while not state.ending:
            choice = random.choice(legal(state))
            if isinstance(choice, Throw):
                state = apply(state, Roll(random.choice(FACES[choice.dice]), choice.again)).state
            else:
                state = apply(state, choice).state
            entries += 1
    return entries / (process_time() - began)


def main() -> None:
    print("| Set-up | Entries a second | Slowest run |\n|---|---|---|")
    for name, record in SET_UPS.items():
        speeds = [entries_a_second(record, seed) for seed in range(RUNS)]
        print(f"| {name} | {median(speeds):,.0f} | {min(speeds):,.0f} |")


if __name__ == "__main__":
    main()
