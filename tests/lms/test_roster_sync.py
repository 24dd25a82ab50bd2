from tests.support.learning_platform import ASSISTANT, MEMBERS, refusal


def sync(teacher, **body):
    return teacher.ask("POST", f"{teacher.path}connection/sync/", body)


def roster_of(teacher):
    return teacher.get(f"{teacher.path}roster/")


def test_120_members_come_in_pages_with_some_names_withheld(lms, connect):
    subjects = [lms.enrol(f"Learner {number}" if number % 10 else None) for number in range(120)]
    lms.enrol("Helper", ASSISTANT)
    lms.enrol("Dropped", status="Inactive")
    teacher = connect()
    assert len(lms.asked("members")) == 3
    before = roster_of(teacher)
    assert len({entry["name"] for entry in before}) == len(before) == 120
    assert sum(not entry["email"] for entry in before) == 12
    assert sync(teacher).json() == {"students": 120, "added": 0, "unnamed": 12, "left": 0, "removed": 0}
    assert roster_of(teacher) == before
    assert len(lms.asked("token")) == 1

    teacher.post(f"{teacher.path}roster/", name="A visitor")
    del lms.people[subjects[1]]
    lms.people[subjects[2]]["name"] = "Renamed"
    lms.enrol(None, given_name="Zoë", family_name="Ng\0\n", lis_person_sourcedid="004101")
    assert sync(teacher).json() == {"students": 120, "added": 1, "unnamed": 12, "left": 1, "removed": 0}
    assert sync(teacher, remove_missing=True).json()["removed"] == 1
    after = {entry["name"]: entry for entry in roster_of(teacher)}
    assert set(after) ^ {entry["name"] for entry in before} == {
        "Learner 1",
        "Learner 2",
        "Renamed",
        "Zoë Ng",
        "A visitor",
    }
    assert after["Zoë Ng"]["student_id"] == "004101"


def test_students_from_a_file_keep_their_entries(lms, teacher):
    text = "Name,Email,Student ID,Team\nAda K,ada@school.example,,Red\nB Ode,,007,Blue\nCy Paz,,,Red\n"
    teacher.post(f"{teacher.path}roster/import/", text=text)
    lms.enrol("Ada King", email="ADA@school.example")
    lms.enrol(None, lis_person_sourcedid="007")
    lms.enrol("Cy Paz")
    assert sync(teacher).json()["added"] == 0
    assert {entry["name"]: entry["team"] for entry in roster_of(teacher)} == {
        "Ada King": "Red",
        "B Ode": "Blue",
        "Cy Paz": "Red",
    }


def test_a_sync_that_fails_midway_changes_nothing(site, lms, teacher):
    for number in range(60):
        lms.enrol(f"Learner {number}")
    for answer, why in (
        (None, "did not answer"),
        ((500, "<h1>Oops</h1>"), "answered 500: Internal Server Error"),
        (refusal(403, "The course has concluded"), "The course has concluded"),
        ((200, "<p>Sign in</p>"), "not what LTI specifies"),
        ((200, {"members": [{"name": "No id"}]}), "not what LTI specifies"),
        ((200, {"members": []}, {"Link": f'<{lms.url}/members>; rel="next"'}), "in a circle"),
        ((200, {"members": []}, {"Link": f'<{site.url}/>; rel="next"'}), "another site"),
        ((200, "x" * 20_000_001), "too large"),
    ):
        lms.fail("members", lms.on_members, answer)
        response = sync(teacher)
        assert (response.status_code, why in response.json()["detail"]) == (424, True), response.text
    assert roster_of(teacher) == []


def test_a_revoked_access_token_is_replaced(lms, teacher):
    lms.tokens.clear()
    assert sync(teacher).status_code == 200


def test_without_the_service_students_are_added_as_they_launch(lms, surfer):
    browser, prof = surfer(), lms.enrol("Prof", ["Instructor"])
    course = lms.launch(browser, prof, claims={MEMBERS: None}).url
    lms.launch(surfer(), lms.enrol("Ada King"), claims={MEMBERS: None})
    page = browser.get(course.join("roster/")).text
    assert "does not share its roster" in page
    assert "Ada King" in page
