import json

from tests.support.classroom import Caller, Class
from tests.support.graded_class import override
from tests.support.learning_platform import COLUMNS, INSTRUCTOR, READ_MEMBERS, SCORE, TOOL, refusal
from tests.support.server import until


def new_link(site):
    return site.instructor.post("platforms/registration-link/")["url"]


def test_a_link_registers_one_platform(site, unregistered, surfer):
    lms, browser = unregistered, surfer()
    withdrawn, link = new_link(site), new_link(site)
    assert browser.get(lms.registration_url(withdrawn)).status_code == 400
    assert "Paste this link" in browser.get(link).text
    page = browser.get(lms.registration_url(link))
    assert lms.requests == []

    lms.fail("register", refusal(400, "Tools are switched off"), (200, {"client_id": 7}), None)
    for why in ("Tools are switched off", "not what LTI specifies", "did not answer"):
        assert why in browser.submit(page).text
    assert "Registered" in browser.submit(page).text
    assert "has been used" in browser.submit(page).text

    asked = json.loads(lms.asked("register")[-1].body)
    assert set(asked["scope"].split()) == {READ_MEMBERS, COLUMNS, SCORE}
    assert set(asked["grant_types"]) == {"implicit", "client_credentials"}
    assert asked[TOOL]["domain"] == site.url.removeprefix("http://")
    stored = site.instructor.get("platforms/")["platforms"][-1]
    assert stored.items() >= {**lms.details, "name": "localhost"}.items()
    lms.enrol("Ada King")
    course = lms.launch(browser, lms.enrol("Prof", INSTRUCTOR)).url
    assert "Ada King" in browser.get(course.join("roster/")).text


def test_canvas_is_asked_for_names_and_to_count_no_attempts(site, unregistered, surfer):
    lms, browser, canvas = unregistered, surfer(), "https://canvas.instructure.com"
    lms.issuer = canvas  # only a name: every address that is called is the test's own
    browser.submit(browser.get(lms.registration_url(new_link(site))))
    assert json.loads(lms.asked("register")[0].body)[TOOL][f"{canvas}/lti/privacy_level"] == "public"
    lms.enrol("Ada")
    course = lms.launch(browser, lms.enrol("Prof", INSTRUCTOR)).url.path.split("/")[2]
    room = Class(Caller(browser.send_json), course=course)
    override(room, "Ada", 50)
    room.do("grades/passback")
    (score,) = until(lambda: list(lms.scores.values()))
    assert score[f"{canvas}/lti/submission"] == {"new_submission": False}


def test_a_platform_cannot_register_as_another_issuer(site, unregistered, surfer):
    unregistered.issuer, browser = "https://localhost", surfer()
    page = browser.submit(browser.get(unregistered.registration_url(new_link(site))))
    assert "names another site" in page.text
    assert unregistered.asked("register") == []


def test_the_form_refuses_a_repeat_and_an_address_that_is_not_https(site, lms):
    assert site.instructor.ask("POST", "platforms/", lms.details).status_code == 409
    for url in (
        "http://lms.invalid/keys",
        "file:///keys",
        "https://",
        "https://a@localhost/",
        "https://localhost:99999",
    ):
        answer = site.instructor.ask("PATCH", f"platforms/{lms.id}/", {"keys_url": url})
        assert (answer.status_code, "https://" in answer.json()["detail"]) == (400, True), url


def test_changing_or_removing_a_platform_takes_hold_at_once(site, lms, teacher, surfer):
    site.instructor.patch(f"platforms/{lms.id}/", deployments=["another"])
    assert lms.launch(surfer(), teacher.subject).status_code == 400
    site.instructor.patch(f"platforms/{lms.id}/", deployments=[])
    assert lms.launch(surfer(), teacher.subject).status_code == 200
    assert teacher.get(f"{teacher.path}connection/")["platform"] == "Campus Learn"
    site.instructor.ok("DELETE", f"platforms/{lms.id}/")
    assert "not registered" in lms.signed_page(surfer(), teacher.subject).text
    assert teacher.get(f"{teacher.path}connection/")["platform"] is None


def test_only_the_public_half_of_the_key_is_served(lms, surfer):
    (key,) = surfer().get(lms.tool["keys"]).json()["keys"]
    assert set(key) == {"kty", "n", "e", "kid", "alg", "use"}
