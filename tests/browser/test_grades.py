from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.support.browser import PHONE, check_accessible
from tests.support.classroom import Class
from tests.support.graded_class import grades_of
from tests.support.server import until

ROSTER = "Name,Username,Student ID\nAda King,ak,001\nBen Ode,bo,002\nCy Paz,cp,003\nDee Roy,,\n"


def test_an_instructor_weighs_overrides_and_downloads(server, devices):
    course = server.instructor.post("courses/", name="Graded")["id"]
    server.instructor.post(f"courses/{course}/roster/import/", text=ROSTER)
    room = Class(server.instructor, course=course, team_size=1, rounds=3, placed=True)
    room.join("Ada King")
    room.join("benny")
    room.do("start")
    room.play(Random(2))
    server.instructor.ask("POST", f"{room.path}end/")
    until(lambda: grades_of(room)["Ada King"]["status"] == "graded")

    page = devices.instructor(server)
    page.goto(f"{server.url}/{room.path}")
    page.get_by_role("link", name="Grades").click()
    expect(page.get_by_role("row", name="Cy Paz")).to_contain_text("Never joined")
    expect(page.get_by_text("2 students have no id").first).to_be_visible()
    check_accessible(page)

    page.get_by_role("button", name="Change the weights").click()
    page.get_by_label("Points for the session").fill("20")
    check_accessible(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Grade, of 20")).to_be_visible()

    page.get_by_role("button", name="Details : benny").click()
    expect(page.get_by_role("dialog")).to_contain_text("Full marks take")
    check_accessible(page)
    page.get_by_label("Who is this on the roster?").select_option(label="Ben Ode 002")
    page.get_by_role("button", name="Give them this grade").click()
    expect(page.get_by_role("row", name="benny")).to_have_count(0)

    page.get_by_role("button", name="Details : Cy Paz").click()
    page.get_by_label("Points, of 20").fill("12.5")
    page.get_by_role("button", name="Set the grade").click()
    expect(page.get_by_role("row", name="Cy Paz")).to_contain_text("12.50")
    with page.expect_download() as saved:
        page.get_by_role("link", name="brightspace.csv").click()
    lines = Path(saved.value.path()).read_text().splitlines()
    assert lines[2:] == [f"#002,#bo,{grades_of(room)['Ben Ode']['points']:.2f},#", "#003,#cp,12.50,#"]

    phone = devices.instructor(server, kind=PHONE)
    for path in (room.path, f"courses/{course}/"):
        phone.goto(f"{server.url}/{path}grades/")
        check_accessible(phone)
