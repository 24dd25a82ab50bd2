import time

import pytest

from tests.support.classroom import Caller, Class
from tests.support.learning_platform import ASSISTANT, DEEP, INSTRUCTOR, LEARNER, LTI, MEMBERSHIP
from tests.support.other_site import fields_of, new_id


def session_of(teacher, **settings):
    room = Class(teacher, course=teacher.course, **settings)
    room.link = {"custom": {"session": room.id}}
    return room


def is_nobody(browser):
    return {browser.api(path).status_code for path in ("me/", "account/")} <= {401, 403, 404}


def roles_in(teacher):
    return sorted(post["role"] for post in teacher.get(f"{teacher.path}staff/"))


def test_staff_arrive_signed_in_with_the_platforms_role(lms, teacher, surfer):
    assert teacher.get(teacher.path)["name"] == "Strategy 401"
    assert teacher.get("account/")["name"] == "Prof. Okafor"
    helper = lms.enrol(None, ASSISTANT)
    for subject in (teacher.subject, helper, lms.enrol("Dr Second", ["Instructor"])):
        assert lms.launch(surfer(), subject).url.path == f"/{teacher.path}"
    assert roles_in(teacher) == ["assistant", "instructor", "owner"]
    lms.people[helper]["roles"] = INSTRUCTOR
    lms.launch(surfer(), helper)
    assert roles_in(teacher) == ["instructor", "instructor", "owner"]


def test_a_student_is_a_subject_and_has_one_seat_on_every_device(site, lms, teacher, surfer):
    room = session_of(teacher)
    ada, twin = (lms.enrol("Ada King", email="ada@school.example") for _ in range(2))
    phone, laptop, other = surfer(), surfer(), surfer()
    assert lms.launch(phone, ada).url.path == "/play/"
    lms.people[ada] |= {"name": "Ada Byron", "email": "new@school.example"}
    lms.launch(laptop, ada, room.link)
    lms.launch(other, twin)
    first, second, third = (browser.api("me/").json() for browser in (phone, laptop, other))
    assert first["id"] == second["id"] != third["id"]
    assert first["name"] == "Ada King"
    assert len(room.dashboard["students"]) == 2
    assert phone.api("account/").status_code >= 401


def test_a_withheld_name_has_a_stand_in_until_it_is_given(site, lms, teacher, surfer):
    session_of(teacher)
    shy, browser = lms.enrol(None), surfer()
    lms.launch(browser, shy)
    assert browser.api("me/").json()["name"].startswith("Student ")
    lms.people[shy]["name"] = "Sam Shy"
    lms.launch(browser, shy)
    assert "Sam Shy" in teacher.browser.get(f"/{teacher.path}roster/").text


@pytest.mark.parametrize(
    ("roles", "lands"),
    [
        ([*LEARNER, "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"], "/play/"),
        (["http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"], None),
        ([f"{MEMBERSHIP}#Mentor"], None),
        ([], None),
    ],
)
def test_only_a_role_in_the_course_counts(site, lms, teacher, surfer, roles, lands):
    session_of(teacher)
    page = lms.launch(surfer(), lms.enrol("Pat", roles))
    assert page.url.path == lands if lands else page.status_code == 403
    assert roles_in(teacher) == ["owner"]


@pytest.mark.parametrize("roles", [LEARNER, ASSISTANT])
def test_only_an_instructor_sets_a_course_up(lms, surfer, roles):
    page = lms.launch(browser := surfer(), lms.enrol("Early Bird", roles))
    assert (page.status_code, "not set up yet" in page.text) == (409, True)
    assert is_nobody(browser)


def test_a_student_picks_among_sessions_of_their_own_course(site, lms, teacher, surfer):
    ada, browser = lms.enrol("Ada"), surfer()
    assert "No session is open" in lms.launch(browser, ada).text
    first, second = (session_of(teacher, name=name) for name in ("Week 1", "Week 2"))
    elsewhere = Class(site.instructor, name="Elsewhere")
    page = lms.launch(browser, ada, {"custom": {"session": elsewhere.id}})
    assert browser.submit(page, session=elsewhere.id).status_code == 400
    assert browser.submit(page, session=first.id).url.path == "/play/"
    assert [len(room.dashboard["students"]) for room in (first, second, elsewhere)] == [1, 0, 0]


def test_a_locked_session_or_another_section_admits_only_those_already_in(lms, teacher, surfer):
    room, ada = session_of(teacher), lms.enrol("Ada")
    lms.launch(surfer(), ada, room.link)
    teacher.patch(room.path, locked=True)
    assert lms.launch(surfer(), ada, room.link).url.path == "/play/"
    assert "has locked" in lms.launch(surfer(), lms.enrol("Ben"), room.link).text
    teacher.post(f"{teacher.path}roster/", name="Night Owl", section="Evening")
    assert (
        "for section Evening" in lms.launch(surfer(), ada, session_of(teacher, section="Evening").link).text
    )


def test_an_address_alone_opens_no_account(site, lms, surfer):
    colleague = site.instructor.post("instructors/", email=(email := f"{new_id()}@school.example"))
    own = surfer()
    own.submit(own.get(colleague["url"]), password="a long classroom phrase")
    course = Caller(own.send_json).post("courses/", name="Mine already")["id"]

    other = surfer()
    page = lms.launch(
        other, lms.enrol("Namesake", INSTRUCTOR, email=email), claims={LTI + "context": {"id": "x"}}
    )
    assert "already has your email" in page.text
    assert is_nobody(other)
    other.submit(page, account="this")
    assert other.api("account/").json()["email"] != email

    subject = lms.enrol("The Owner", INSTRUCTOR, email=email)
    page = own.submit(lms.launch(own, subject), account="this")
    assert own.submit(page, course=course).url.path == f"/courses/{course}/"
    assert lms.launch(fresh := surfer(), subject).url.path == f"/courses/{course}/"
    assert fresh.api("account/").json()["email"] == email


BAD_TOKENS = {
    "expired": ({"exp": 1_700_000_000}, "expired"),
    "never expires": ({"exp": None}, "exp"),
    "wrongly signed": ({"signed_by": "second"}, "Signature verification failed"),
    "unsigned": ({"signed_by": "nobody"}, "public key"),
    "another nonce": ({"nonce": "other"}, "used already"),
    "another issuer": ({"iss": "https://localhost"}, "another issuer"),
    "another client": ({"aud": "other"}, "Client id"),
    "another party": ({"azp": "other"}, "Client id"),
    "no audience": ({"aud": None}, "could not be verified"),
    "another deployment": ({LTI + "deployment_id": "2"}, "deployment"),
    "another version": ({LTI + "version": "1.1"}, "version"),
    "anonymous": ({"sub": None}, "could not be verified"),
    "long subject": ({"sub": "x" * 256}, "could not be verified"),
    "odd roles": ({LTI + "roles": 7}, "could not be verified"),
    "no course": ({LTI + "context": None}, "inside a course"),
}


def test_a_bad_launch_says_why_and_signs_nobody_in(lms, teacher, surfer):
    for name, (claims, why) in BAD_TOKENS.items():
        page = lms.launch(browser := surfer(), teacher.subject, claims=claims)
        assert (page.status_code, why in page.text) == (400, True), (name, page.text)
        assert "X-Frame-Options" not in page.headers
        assert is_nobody(browser), name


def test_a_launch_works_once_and_only_in_the_browser_that_began_it(lms, teacher, surfer):
    first, second = surfer(), surfer()
    signed = lms.signed_page(first, teacher.subject)
    arrival = first.submit(signed)
    assert arrival.url.path == f"/{teacher.path}"
    assert "used already" in first.submit(signed).text
    assert "used already" in first.get(arrival.history[-1].url).text
    fresh = lms.signed_page(second, teacher.subject)
    assert "used already" in second.submit(fresh, id_token=fields_of(signed)["id_token"]).text
    assert "needs cookies" in second.submit(lms.signed_page(first, teacher.subject)).text
    assert is_nobody(second)


def test_a_rotated_key_is_fetched_once_and_the_old_one_dropped(lms, teacher, surfer):
    lms.launch(surfer(), teacher.subject)
    assert len(lms.asked("keys")) == 1
    early = lms.signed_page(late := surfer(), teacher.subject)
    lms.key = "second"
    for _ in range(2):
        assert lms.launch(surfer(), teacher.subject).url.path == f"/{teacher.path}"
    assert late.submit(early).status_code == 400
    assert len(lms.asked("keys")) == 2


def test_a_platforms_clock_may_run_ahead(lms, teacher, surfer):
    ahead = int(time.time()) + 90
    page = lms.launch(surfer(), teacher.subject, claims={"iat": ahead, "nbf": ahead, "exp": ahead + 60})
    assert page.url.path == f"/{teacher.path}"


def test_keys_that_cannot_be_had_are_a_clear_refusal(lms, surfer):
    subject = lms.enrol("Prof", INSTRUCTOR)
    for answer, why in (
        (None, "did not answer"),
        ((503, "Down"), "503"),
        ((200, {"keys": 1}), "not what LTI"),
    ):
        lms.fail("keys", answer)
        page = lms.launch(surfer(), subject)
        assert (page.status_code, why in page.text) == (424, True), page.text


def test_malformed_requests_are_refused(lms, surfer):
    browser, subject = surfer(), lms.enrol("Ada")
    for change in (
        {"iss": "https://localhost"},
        {"client_id": "other\0"},
        {"login_hint": ""},
        {"login_hint": "x" * 99_999},
    ):
        assert browser.post(lms.tool["login"], data=lms.initiation(subject) | change).status_code == 400
    for token in ("", "a.b.c", "W10.W10.", "e30.e30.", "MQ.bnVsbA.x"):
        assert browser.submit(lms.signed_page(browser, subject), id_token=token).status_code == 400
    assert "login_required" in browser.submit(lms.signed_page(browser, subject), error="login_required").text


def test_a_deep_link_leads_to_its_session_and_brings_a_column(site, lms, teacher, surfer):
    wanted, _other = (session_of(teacher, name=name) for name in ('<b>"Price" war</b>', "Other"))
    frame = surfer()
    page = lms.launch(frame, teacher.subject, choosing=True)
    assert "<b>" not in page.text
    frame.cookies.clear()
    assert frame.submit(page, session=Class(site.instructor).id).status_code == 400
    assert frame.submit(page, ticket="forged").status_code == 400
    assert "Added" in frame.submit(frame.submit(page, session=wanted.id)).text
    assert is_nobody(frame)
    (link,) = lms.links
    assert (link["type"], link["url"], link["title"]) == (
        "ltiResourceLink",
        lms.tool["launch"],
        '<b>"Price" war</b>',
    )
    assert (link["lineItem"]["scoreMaximum"], link["lineItem"]["resourceId"]) == (100, wanted.id)
    assert lms.launch(surfer(), teacher.subject, link).url.path == f"/{wanted.path}"
    lms.launch(surfer(), lms.enrol("Ada"), link)
    assert [student["name"] for student in wanted.dashboard["students"]] == ["Ada"]


def test_only_staff_add_links_and_only_to_a_web_address(lms, teacher, surfer):
    assert lms.launch(surfer(), lms.enrol("Ada"), choosing=True).status_code == 403
    settings = {"accept_types": ["ltiResourceLink"], "accept_presentation_document_targets": ["window"]}
    claims = {DEEP + "deep_linking_settings": {**settings, "deep_link_return_url": "javascript:alert(1)"}}
    assert lms.launch(surfer(), teacher.subject, choosing=True, claims=claims).status_code == 400


def test_a_link_copied_to_next_term_finds_its_namesake(site, lms, teacher, surfer):
    old = session_of(teacher, name="Week 1")
    session_of(teacher, name="Week 2")
    copy = teacher.post(f"{teacher.path}copy/", term="Spring")["id"]
    lms.context = new_id()
    page = teacher.browser.submit(lms.launch(teacher.browser, teacher.subject, old.link), course=copy)
    new = teacher.get(page.url.path[1:])
    assert (new["name"], new["course"]) == ("Week 1", copy)
