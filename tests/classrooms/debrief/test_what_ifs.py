from django.test import Client

from classrooms.debrief import what_ifs
from games import engine
from games.models import Game
from tests.support.classroom import Caller, Class
from tests.support.worked_game import ACTIONS, RECORD


def fork(room, **body):
    return f"games/{room.do('tables/1/what-ifs', **body)['game']}/"


def move(caller, game, action):
    version = caller.get(game)["version"]
    return caller.ask("POST", f"{game}actions/", {"action": action, "version": version, "key": f"k{version}"})


def test_a_replay_has_every_position_and_when_each_zone_was_news(room):
    replay = room.instructor.get(f"games/{room.games[0]}/replay/")
    assert [line["action"] for line in replay["lines"]] == ACTIONS
    for played, position in enumerate(replay["positions"]):
        then = engine.summarise(engine.replay({**RECORD, "actions": ACTIONS[:played]}))["companies"]
        assert [(each["cash"], each["board"]) for each in position["companies"]] == [
            (each["cash"], each["board"]) for each in then
        ]
    assert [zone["known_after"] for zone in replay["zones"]] == [4, 0]


def test_a_what_if_plays_on_and_leaves_the_class_untouched(room):
    teacher = room.instructor

    def everything():
        paths = (f"games/{room.games[0]}/record/", f"{room.path}debrief/")
        return [*map(teacher.get, paths), room.games, room.export("decisions")]

    before = everything()
    game = fork(room, entries=1)
    assert [zone["headline"] for zone in teacher.get(game)["zones"]] == ["Levy"]
    assert move(teacher, game, "launch a6").json()["companies"][0]["cash"] == 48
    assert move(teacher, game, "roll").status_code == 200  # for the other seat
    assert teacher.get(f"{game}record/")["actions"][:2] == ["roll T2", "launch a6"]
    assert everything() == before


def test_a_what_if_meets_the_same_dice_and_later_news_in_its_turn(instructor):
    room = Class(instructor, 2, team_size=1, placed=True)
    players = {seat: room.team(seat)[0] for seat in (1, 2)}
    while (state := players[1].state)["round"] < 3:
        players[state["turn"]].act()
    room.do("zones", headline="Later", cells=["S2"], on=["hold"], amount=1)
    game = fork(room, entries=0, bot_seats=[2])
    state = move(instructor, game, "roll").json()
    assert f"roll {state['roll']}" == instructor.get(f"games/{room.games[0]}/record/")["actions"][0]
    assert (state["zones"], [each["bot"] for each in state["companies"]]) == ([], [None, "builder"])
    assert instructor.get(f"{game}record/")["zones"][0]["announce_round"] == 3


def test_only_the_courses_staff_reach_a_what_if(room, new_instructor, send):
    game, colleague = fork(room, entries=4), new_instructor("colleague@school.example")
    for outsider in (Caller(send), colleague, room.ants[0]):
        assert {
            outsider.ask("GET", game).status_code,
            outsider.ask("POST", f"{game}actions/", {}).status_code,
        } == {404}
    for person, status in ((colleague, 404), (room.instructor, 200)):
        browser = Client()
        browser.force_login(person.account)
        assert browser.get(game.replace("games/", "/what-ifs/")).status_code == status


def test_bad_forks_are_refused_and_old_ones_make_way(room, monkeypatch):
    bodies = ({"entries": len(ACTIONS)}, {"entries": 99}, {"entries": -1}, {"entries": 0, "bot_seats": [3]})
    answers = [room.instructor.ask("POST", f"{room.path}tables/1/what-ifs/", body) for body in bodies]
    assert [answer.status_code for answer in answers] == [409, 400, 400, 400]
    monkeypatch.setattr(what_ifs, "MOST_KEPT", 2)
    games = [fork(room, entries=2, bot_seats=[1, 2]) for _ in range(3)]
    assert [room.instructor.ask("GET", game).status_code for game in games] == [404, 200, 200]
    assert (Game.objects.count(), move(room.instructor, games[2], "roll").status_code) == (3, 403)
