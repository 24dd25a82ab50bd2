"""Rules and rulings that the worked cases leave open, and the words of refusals."""

import json
import pickle

import pytest

from games.engine import FORMAT, BrokenRecord, Illegal, Malformed, apply, read_choice, read_entry, replay
from games.engine.conversions import can_still_restructure
from games.engine.dice import roll_off
from games.engine.record import decode_record
from games.engine.setup import DEFAULT_AREA_VALUES


def position(*start, actions=(), rules="professional", **more):
    record = {"format": FORMAT, "rules": rules, "players": len(start), "start": list(start), **more}
    return replay({**record, "actions": list(actions)})


def company(board, stage="expansion", **more):
    idle = {} if stage == "finale" else {"T": 1, "S": 1}
    return {"stage": stage, "idle": idle, "board": {word[1:]: word[0] for word in board.split()}, **more}


def paid(state, text):
    return [(p.seat, p.reason, p.amount) for p in apply(state, read_entry(text)).payments]


def test_payments_come_itemised_in_the_rules_order():
    zones = [
        {"cells": ["S2"], "on": ["hold"], "amount": -1},
        {"cells": ["S2"], "on": ["launch", "align"], "amount": 2},
    ]
    state = position(company("Sd6 Sf6"), company("Se6 Sd5 Sf5"), actions=["roll S2"], zones=zones)
    assert paid(state, "launch e6") == [
        (1, "launch", -5),
        (1, "alignment", 15),
        (1, "zone", 8),
        (2, "alignment", 15),
        (2, "zone", 6),
        (1, "zone", -3),
    ]


def test_a_takeover_meets_an_innovate_zone_and_no_exit_zone():
    zones = [
        {"cells": ["S2"], "on": ["innovate"], "amount": 2},
        {"cells": ["S2"], "on": ["exit"], "amount": 7},
    ]
    state = position(company("Sd6", "finale"), company("Se6 Ta1", "finale"), zones=zones)
    assert paid(state, "move d6 e6") == [(1, "takeover", -5), (1, "zone", 2)]


def test_a_company_that_cannot_open_is_bankrupt_before_any_entry():
    values = dict.fromkeys(["T1", "T2", "T3", "S1", "S2", "S3", "P1", "P2", "P3"], 5)
    options = {"cash": 4, "area_values": values}
    state = replay(
        {"format": FORMAT, "rules": "professional", "players": 3, "options": options, "actions": []}
    )
    assert (state.ending, state.winners) == ("last_standing", [3])


def test_a_rival_conceding_leaves_the_roll_standing():
    state = position(company("Sd6"), company("Ta1"), company("Ta2"), actions=["roll S2", "concede 3"])
    assert (state.turn, state.outcome.name) == (1, "S2")


def test_the_last_seat_conceding_on_its_turn_completes_the_last_round():
    start = [company(board, "finale") for board in ("Sd6", "Ta5", "Tc5")]
    state = position(*start, actions=["move d6 d5", "move a5 a4", "concede 3"], options={"rounds": 1})
    assert (state.ending, state.round, state.winners) == ("rounds", 1, [1])


@pytest.mark.parametrize(
    ("board", "converted", "players", "possible"),
    [
        ("Ta1 Ta2 Ta3", [], 2, True),  # the triangles bring the squares back
        ("Ta1 Ta2 Sd1 Sd2", [], 2, False),
        ("Ta1 Ta2 Sd1 Sd2", [], 3, True),
        ("Sd1 Pg1", ["T"], 2, False),
        ("Sd1 Sd2", ["T"], 2, True),
    ],
)
def test_a_company_can_restructure_while_it_keeps_enough_products(board, converted, players, possible):
    rivals = [company(f"Pi{row}") for row in range(1, players)]
    mine = company(board, "restructuring", idle={}, converted=converted)
    state = position(mine, *rivals, rules="academic")
    assert can_still_restructure(state, state.actor) is possible


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("launch e6", "e6 is outside the area you rolled"),
        ("move a2 a3", "A product moves up only in the last stage"),
        ("move b2 b1", "You have no product on b2"),
        ("reroll T1", "That costs $9M and you hold $5M"),
        ("pass", "You cannot pass while you have an action"),
    ],
)
def test_a_refusal_speaks_to_the_player(text, words):
    state = position(company("Ta2", cash=5), actions=["roll T1"])
    with pytest.raises(Illegal) as refusal:
        apply(state, read_entry(text))
    assert str(refusal.value) == words


@pytest.mark.parametrize(
    "text", ["", "fly e6", "launch", "launch j1", "roll X", "concede ²", "move a1", "roll"]
)
def test_nonsense_is_malformed_not_illegal(text):
    with pytest.raises(Malformed):
        read_entry(text)


@pytest.mark.parametrize("text", ["roll S2", "reroll 3", "stop", "concede 2"])
def test_a_player_cannot_choose_the_dice_or_end_the_game_for_others(text):
    with pytest.raises(Malformed):
        read_choice(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(encoding):
    record = {"format": FORMAT, "names": ["Zoë"]}
    text = json.dumps(record, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert decode_record(text.encode(encoding)) == record


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b"[" * 100_000, b"\xff\xfe\x00", b"9" * 5000])
def test_a_file_that_is_no_record_is_refused(data):
    with pytest.raises(BrokenRecord):
        decode_record(data)


@pytest.mark.parametrize("odd", [None, True, -1, 1.5, "x", [], [[]], {}, {"a": []}, [{}], float("inf")])
def test_no_value_in_any_place_escapes_as_a_crash(odd):
    def variants(value):
        yield odd
        if isinstance(value, dict):
            yield from ({**value, key: v} for key in value for v in variants(value[key]))
        elif isinstance(value, list):
            yield from ([v, *value[1:]] for v in variants(value[0]))

    record = {
        "format": FORMAT,
        "rules": "academic",
        "players": 1,
        "options": {"cash": 9, "opening": "none", "rounds": 3, "repeat_bonus": False, "area_values": None},
        "start": [company("Sd6", cash=4, converted=["T"])],
        "zones": [{"cells": ["S2"], "on": ["hold"], "amount": 1, "first_round": 1, "last_round": 2}],
        "actions": ["roll S2", "move d6 d5"],
    }
    refused = 0
    for variant in list(variants(record))[1:]:
        try:
            replay(variant)
        except BrokenRecord:
            refused += 1
    assert refused > 10


def test_a_roll_off_throws_again_until_nobody_ties():
    for seed in range(50):
        throws = roll_off(str(seed), 4, DEFAULT_AREA_VALUES)
        assert len({tuple(made) for made in throws}) == 4
    assert [len(made) for made in roll_off("flat", 2, (5,) * 9)] == [1, 1]


def test_a_state_survives_the_trip_to_another_process():
    state = position(company("Sd6"), actions=["roll S2"])
    assert pickle.loads(pickle.dumps(state)) == state
