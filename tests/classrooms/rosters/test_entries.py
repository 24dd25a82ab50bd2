from collections import Counter

from django.utils import timezone

from classrooms.models import Student
from tests.support.classroom import Class


def test_editing_by_hand(roster, instructor):
    instructor.post(roster.path, name="Ann Lee", student_id="71", team="Red")
    bo = f"{roster.path}{instructor.post(roster.path, name='Bo Kim', section='A')['id']}/"
    instructor.patch(bo, team="red")
    assert roster.rows("name", "section", "team") == [("Ann Lee", "", "Red"), ("Bo Kim", "A", "Red")]
    assert "Ann Lee already has" in instructor.ask("PATCH", bo, {"student_id": "71"}).json()["detail"]
    assert instructor.ask("PATCH", bo, {"name": " "}).status_code == 400
    instructor.ok("DELETE", bo)
    assert roster.rows("name") == [("Ann Lee",)]


def test_the_tutorial_counts_from_any_session(roster, instructor):
    roster.do("import", "Ann Lee\nBo Kim")
    first, second = (Class(instructor, course=roster.course) for _ in range(2))
    Student.objects.filter(id=first.join("Ann Lee").me["id"]).update(tutorial_done_at=timezone.now())
    second.join("Ann Lee")
    second.join("Bo Kim")
    assert roster.rows("name", "tutorial_done") == [("Ann Lee", True), ("Bo Kim", False)]
    assert "tutorial done by 1" in roster.page().text


def test_a_student_in_two_sections_can_claim_a_name_in_each(roster, instructor):
    roster.do("import", "name,student id,section\nAnn Lee,71,A\nAnn Lee,71,B\nBo Kim,72,AB")
    for section in "AB":
        room = Class(instructor, course=roster.course, section=section)
        assert [entry["name"] for entry in instructor.get(f"{room.path}unclaimed/")] == ["Ann Lee"]


def test_the_page_of_5000_students_is_searched_and_paged(roster, django_assert_max_num_queries):
    rows = "".join(f"Sam Lee,s{number}@x.example\n" for number in range(4999))
    assert roster.do("import", f"name,email\n{rows}Zoë Müller,z@x.example")["new"] == 5000
    with django_assert_max_num_queries(30):
        last = roster.page(page=50).text
    assert ("4901 to 5000 of 5000" in last, "Zoë Müller" in last, last.count("<tr>")) == (True, True, 101)
    assert [row["name"] for row in roster.page(q="MULLER zoe").context["page"]] == ["Zoë Müller"]


def test_drawn_teams_are_even_stay_in_their_section_and_spare_those_who_have_one(roster):
    rows = "Sam Lee,A,\n" * 7 + "Sam Lee,B,\n" * 2
    roster.do("import", f"name,section,team\n{rows}Ann Lee,A,Team 1")
    assert roster.do("draw-teams", size=3) == {"students": 9, "teams": 4}
    assert Counter(roster.rows("section", "team")) == {
        ("A", "Team 1"): 1,
        ("A", "Team 2"): 3,
        ("A", "Team 3"): 2,
        ("A", "Team 4"): 2,
        ("B", "Team 5"): 2,
    }
    assert roster.do("draw-teams", size=4, section="A", everyone=True) == {"students": 8, "teams": 2}
    assert Counter(roster.rows("team")) == {("Team 1",): 4, ("Team 2",): 4, ("Team 5",): 2}


def test_a_sessions_teams_last_without_swallowing_an_absent_students_team(roster, instructor):
    roster.do("import", "name,team\nAnn Lee,\nBo Kim,\nCy Roy,Team 1")
    room = Class(instructor, course=roster.course)
    room.do("teams", students=[room.join(name).me["id"] for name in ("Ann Lee", "Bo Kim", "Di Fox")])
    assert roster.do("keep-teams", session=room.id) == {"students": 2, "teams": 1}
    for _again in range(2):
        roster.do("keep-teams", session=room.id, add_guests=True)
        assert dict(roster.rows("name", "team")) == {
            **dict.fromkeys(("Ann Lee", "Bo Kim", "Di Fox"), "Team 1 (2)"),
            "Cy Roy": "Team 1",
        }
    later = Class(instructor, course=roster.course, teaming="roster")
    students = [later.join(name) for name in ("Ann Lee", "Di Fox", "Cy Roy")]
    later.do("start")
    ann, di, cy = (student.me["team"] for student in students)
    assert ann == di != cy


def test_keeping_old_teams_does_not_join_a_newer_team_of_the_same_name(roster, instructor):
    roster.do("import", "name,team\nAnn Lee,Red\nBo Kim,Blue")
    room = Class(instructor, course=roster.course, teaming="roster")
    room.join("Ann Lee")
    roster.do("import", "name,team\nAnn Lee,Blue\nBo Kim,Red")
    roster.do("keep-teams", session=room.id)
    assert roster.rows("name", "team") == [("Ann Lee", "Red (2)"), ("Bo Kim", "Red")]
