from classrooms.models import Course
from tests.support.classroom import Class


def test_a_copy_has_the_sessions_settings_and_no_students(instructor, new_instructor):
    room = Class(instructor, 2, name="Week 1", rounds=7, team_size=1)
    base = f"courses/{room.course}/"
    instructor.post(f"{base}roster/", name="Ann Lee")
    tia = new_instructor("tia@school.example")
    Course.objects.get().staff.create(instructor=tia.account, role="assistant")

    copy = instructor.post(f"{base}copy/", term="Spring")
    [session] = [session for session in instructor.get("sessions/") if session["course"] == copy["id"]]
    assert [session[key] for key in ("name", "rounds", "status", "games")] == ["Week 1", 7, "lobby", []]
    assert session["code"] != room.code
    assert (copy["name"], copy["term"]) == (instructor.get(base)["name"], "Spring")
    assert instructor.get(f"courses/{copy['id']}/roster/") == []
    assert tia.ask("GET", f"courses/{copy['id']}/").status_code == 404
    assert (
        tia.get(f"courses/{instructor.post(f'{base}copy/', with_staff=True)['id']}/")["role"] == "assistant"
    )


def test_archiving_ends_games_only_when_told_and_can_be_undone(instructor):
    room = Class(instructor, 2, team_size=1)
    base = f"courses/{room.course}/"
    assert instructor.ask("POST", f"{base}archive/", {}).status_code == 409
    assert instructor.get(room.path)["status"] == "running"

    assert instructor.post(f"{base}archive/", end_sessions=True)["archived"]
    assert instructor.get(room.path)["status"] == "ended"
    assert len(room.export("results")) == 2
    changes = {
        "sessions/": {"name": "Late", "course": room.course},
        f"{base}roster/import/": {"text": "Ann Lee"},
    }
    assert [instructor.ask("POST", *change).status_code for change in changes.items()] == [409, 409]
    assert not instructor.post(f"{base}copy/")["archived"]

    assert not instructor.post(f"{base}restore/")["archived"]
    assert [instructor.ask("POST", *change).status_code for change in changes.items()] == [201, 200]


def test_renaming_keeps_the_term(instructor):
    base = f"courses/{instructor.post('courses/', name='Strategy', term='Fall')['id']}/"
    instructor.patch(base, name="Portfolio")
    assert [instructor.get(base)[key] for key in ("name", "term")] == ["Portfolio", "Fall"]
