"""A live page that stores each move and sends the group a board. It checks no rules."""

import json
from typing import Any

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, ExtraModel, Page, models


class C(BaseConstants):
    NAME_IN_URL = "board"
    PLAYERS_PER_GROUP = 4
    NUM_ROUNDS = 1


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    version = models.IntegerField(initial=0)
    board = models.LongStringField(initial=json.dumps([0] * 81))


class Player(BasePlayer):
    pass


class Move(ExtraModel):
    group = models.Link(Group)
    number = models.IntegerField()
    cell = models.IntegerField()


class Board(Page):
    @staticmethod
    def live_method(player: Player, move: dict[str, int]) -> dict[int, Any]:
        group = player.group
        board = json.loads(group.board)
        board[move["cell"]] = player.id_in_group
        group.board = json.dumps(board)
        group.version += 1
        Move.create(group=group, number=group.version, cell=move["cell"])
        return {0: {"version": group.version, "board": board}}


page_sequence = [Board]
