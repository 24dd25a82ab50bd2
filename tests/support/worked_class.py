"""Puts the hand-worked game on a session's table."""

import msgspec

from classrooms.models import GameReview, Seat
from games import engine, writes
from games.analysis.decisions import Decision
from games.analysis.review import Position, Review, Split
from games.models import Game
from tests.support.worked_game import ACTIONS, BY_THE_CLOCK, RECORD

JOURNAL = {7: "Out before the levy", 12: "Finish expanding", 14: "Ride the boom"}


def put_game(game_id, actions=ACTIONS, zones=RECORD["zones"], start=RECORD["start"], names=("Ants", "Bees")):
    game = Game.objects.get(id=game_id)
    game.setup = {"format": engine.FORMAT, "rules": "professional", "players": 2, "start": start}
    game.zones = zones
    first = engine.begin(engine.read_setup({**game.setup, "zones": zones}))
    writes.set_position(game, first)
    for number, step in enumerate(engine.steps(first, actions), 1):
        made_by = "clock" if number == BY_THE_CLOCK else "student"
        attempt = writes.Attempt(
            seat=step.seat, action="", version=0, made_by=made_by, note=JOURNAL.get(number, "")
        )
        writes.append(game, step, attempt)
    writes.save(game)
    for seat, name in zip(Seat.objects.filter(table__game=game), names, strict=True):
        if seat.team:
            seat.team.name = name
            seat.team.save()


def put_review(game_id):
    """Figures chosen by hand. The costliest decision is the clock's."""
    decisions = [
        Decision(2, 1, 1, "move c6 c5", "move c6 c5", 0, 0, []),
        Decision(BY_THE_CLOCK, 2, 2, "move d4 d3", "launch f6", 30, 0.5, []),
        Decision(12, 1, 3, "launch a6", "move a5 a4", 3, 0.2, []),
        Decision(14, 2, 3, "move i9 i8", "move i9 h9", 4, 0.1, []),
    ]
    splits = [Split(3, 1, 5, -1, -2, 3, 34, 2), Split(-3, -1, -5, 1, 2, 34, 3, 2)]
    positions = [Position(1, [0.5, 0.5], [50, 50])] * (len(ACTIONS) + 1)
    result = msgspec.to_builtins(Review(positions, decisions, [], [], splits, []))
    GameReview.objects.create(game_id=game_id, version=Game.objects.get(id=game_id).version, result=result)
