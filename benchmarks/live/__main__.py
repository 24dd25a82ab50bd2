import asyncio
import gc
from argparse import ArgumentParser

from benchmarks.live.cases import CASES, Size
from ofmos_site.startup import allow_many_sockets


async def report(names: list[str], size: Size) -> None:
    print("| Measure | Result | Target | |\n|---|---|---|---|")
    for name in names:
        async for line in CASES[name](size):
            verdict = line.target and ("met" if line.met else "**missed**")
            print(f"| {line.measure} | {line.figure} | {line.target} | {verdict} |", flush=True)
        gc.collect()


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.live")
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES), help="default: every case")
    parser.add_argument("--tables", type=int, default=Size.tables)
    parser.add_argument("--seconds", type=float, default=Size.seconds)
    asked = parser.parse_args()
    allow_many_sockets()
    gc.disable()  # a pause of the load's own would be counted against the server
    asyncio.run(report(asked.only, Size(asked.tables, asked.seconds)))


if __name__ == "__main__":
    main()
