"""Tunes the bots by self-play. From a checkout: `python scripts/tune_bots.py builder|network|chances`.

Run the three in that order, as each builds on the one before. Every seed here begins with "tuning/",
so no benchmark meets a game that tuning saw.
"""

from argparse import ArgumentParser
from pathlib import Path

from tuning import builder, chances, strategist

from games.bots.builder import PRICES
from games.bots.network import Network

NETWORK = Path(__file__).parent.parent / "games" / "bots" / "network.npz"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--network", type=Path, default=NETWORK, help="the file that holds the network")
    parts = parser.add_subparsers(dest="part", required=True)
    parts.add_parser("builder", help="prints better prices").add_argument("--deals", type=int, default=1200)
    parts.add_parser("network", help="trains a new network").add_argument(
        "--generations", type=int, default=6
    )
    parts.add_parser("chances", help="calibrates the network").add_argument("--games", type=int, default=700)
    options = parser.parse_args()

    if options.part == "builder":
        print(builder.tune(PRICES, options.deals, options.seed))
    elif options.part == "network":
        strategist.train(options.network, options.generations, options.seed)
    else:
        with options.network.open("rb") as file:
            network = chances.fit(Network.load(file), options.games, f"{options.seed}/chances")
        strategist.save(network, options.network)
        print(f"spread: {network.spread}")


if __name__ == "__main__":
    main()
