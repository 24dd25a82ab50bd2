from datetime import datetime
from random import Random

import pytest

from tests.support.classroom import Class, check_exports_against_record


def test_the_exports_agree_with_the_records(instructor):
    room = Class(instructor, 6, rules="academic", companies=3, team_size=1, rounds=25)
    room.do("zones", headline="Tax", cells=["S1", "S2", "S3"], on=["hold", "align"], amount=-1)
    room.play(Random(4))
    room.play(Random(5), table=1, until=lambda state: state["round"] == 9)
    room.do("end")
    exports = [room.export(name) for name in ("decisions", "payments", "results")]
    for game in room.games:
        check_exports_against_record(game, instructor.get(f"games/{game}/record/"), *exports)
    stop = exports[0][-1]
    assert (stop["action"], stop["made_by"], stop["player"]) == ("stop", "instructor", "owner@school.example")
    assert datetime.fromisoformat(stop["made_at"]).utcoffset() is not None


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\t+cmd", "'+cmd"),
        ("-9", "'-9"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ('Zoë "Z", Müller', 'Zoë "Z", Müller'),
    ],
)
def test_text_stays_text_and_numbers_stay_numbers(instructor, name, cell):
    room = Class(instructor, name='a"b/\\ü')
    student = room.join(name)
    room.do("start")
    student.patch("me/team/", name=name)
    student.act("launch i9", note=name)
    (row,) = room.export("decisions")
    assert [row[column] for column in ("player", "team", "journal", "cash_change")] == [
        cell,
        cell,
        cell,
        "-9",
    ]


def test_a_session_with_no_games_exports_its_headers(instructor):
    room = Class(instructor)
    response = instructor.ask("GET", f"{room.path}exports/results.csv")
    assert response.getvalue().decode("utf-8-sig").startswith("game,seat,team,cash,won,ending,")
    assert response["Content-Disposition"] == 'attachment; filename="strategy-results.csv"'
    assert "decisions" in instructor.ask("GET", f"{room.path}exports/grades-of-others.csv").json()["detail"]
