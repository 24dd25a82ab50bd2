"""Each platform's export, in the shape that it writes."""

import json
from pathlib import Path

import pytest

from classrooms.rosters.reading import Ambiguous, Meaning, Source, read_roster

SAMPLES = Path(__file__).parents[2] / "data" / "rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
FIELDS = ("name", "email", "username", "student_id", "team")


def sample(name, **options):
    return read_roster((SAMPLES / name).read_bytes(), **options)


def filled(roster):
    return [{f: getattr(student, f) for f in FIELDS if getattr(student, f)} for student in roster.students]


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    assert filled(sample(name)) == EXPECTED[name]


@pytest.mark.parametrize(
    "source", ["canvas_gradebook", "canvas_groups", "brightspace", "blackboard", "moodle"]
)
def test_the_source_is_detected(source):
    assert sample(next(name for name in EXPECTED if name.startswith(source))).source == source


def test_identity_columns_are_kept_as_they_came():
    assert list(sample("canvas_gradebook.csv").students[0].identity.items()) == [
        ("Student", "Müller, Zoë"),
        ("ID", "55501"),
        ("SIS User ID", "004101"),
        ("SIS Login ID", "user1"),
        ("Section", "STRAT 501"),
    ]
    assert sample("brightspace.csv").students[0].identity["OrgDefinedId"] == "#004101"


def test_skipped_rows_and_columns_are_reported():
    roster = sample("canvas_gradebook.csv")
    assert [(row.row, str(row.reason)) for row in roster.skipped] == [
        (2, "A title, a total or a note, not a student."),
        (8, "The platform's test student."),
    ]
    assert [column.meaning for column in roster.columns] == [
        "name", "platform_id", "student_id", "username", "section", "ignored",
    ]  # fmt: skip
    assert roster.columns[3].samples == ("user1", "user2", "user3")


ANN = {"name": "Ann Lee"}
MAILED = ANN | {"email": "a@x.edu"}
EXPORTS = {
    "canvas with split names": (
        "LastName,FirstName,ID,SIS Login ID,Section,Team (12)\n,,,,,Manual Posting\n"
        "    Mögliche Punkte,,,,,10\nLee,Ann,5,al,A,9\nStudent,Test,6,,A,",
        [ANN | {"username": "al"}],
    ),
    "classroom": (
        'Last Name,First Name,Email Address,Quiz\nDate,,,"Sep 4, 2026"\nPoints,,,20\nClass average,,,16\n'
        "Lee,Ann,a@x.edu,18",
        [MAILED],
    ),
    "a form answered twice": (
        "Timestamp,Username,What is your full name?,Which team are you on?,Your advisor's email\n"
        "2026/09/01,a@x.edu,An Le,Red,p@x.edu\n2026/09/02,a@x.edu,Ann Lee,Blue,p@x.edu",
        [MAILED | {"team": "Blue"}],
    ),
    "a form's long questions": (
        "Timestamp,Tell us your name,Name a firm,What team do you want to join?,Student ID (3 digits)\n"
        "2026/09/01,Ann Lee,Acme Corp,Red,007",
        [ANN | {"student_id": "007", "team": "Red"}],
    ),
    "moodle grades": (
        "Vorname,Nachname,ID-Nummer,Institution,E-Mail-Adresse,Kurs gesamt\nAnn,Lee,007,,a@x.edu,-",
        [MAILED | {"student_id": "007"}],
    ),
    "blackboard's preview user": (
        "Last Name\tFirst Name\tUsername\tAvailability\nLee\tAnn\tal\tYes\nX\tP\tp_previewuser\tYes",
        [ANN | {"username": "al"}],
    ),
    "brightspace without names": (
        "OrgDefinedId,Username,End-of-Line Indicator\n#007,#al,#",
        [{"username": "al", "student_id": "007"}],
    ),
    "banner": (
        "<html><table><tr><td>Course:<td>STRAT 501<tr><th>Instructor<th>Status</table>"
        "<table><tr><th>Record<br>Number<th>Student Name<th>ID<th>Reg Status<th>&nbsp;"
        '<tr><td>1<td><a href="/s">Lee, Ann</a><td>007<td>Registered<td><a href="mailto:a@x.edu"><img></a>'
        "<tr><td>2<td>Ray, Bo<td>008<td>Withdrawn<td></table>",
        [MAILED | {"student_id": "007"}],
    ),
    "peoplesoft": (
        "<table><tr><td colspan=3>Fall 2026<tr><th>ID</th><th>Name</th><th>Program and Plan</th></tr>"
        "<tr><td>007</td><td>O&#39;Neil,Zo&euml;</td><td>MBA</td></tr></table>",
        [{"name": "Zoë O'Neil", "student_id": "007"}],
    ),
    "excel 2003 xml": (
        '<?xml version="1.0"?><Workbook><Worksheet><Table><Row><Cell><Data>Name</Data></Cell>'
        "<Cell><Data>Team</Data></Cell><Cell><Data>Email</Data></Cell></Row><Row><Cell><Data>Ann Lee</Data>"
        '</Cell><Cell ss:Index="3"><Data>a@x.edu</Data></Cell></Row></Table></Worksheet></Workbook>',
        [MAILED],
    ),
}


@pytest.mark.parametrize(("text", "students"), EXPORTS.values(), ids=EXPORTS)
def test_exports(text, students):
    assert filled(read_roster(text.encode())) == students


ONEROSTER = (
    "sourcedId,status,role,username,givenName,familyName,identifier,email,password\n"
    "u1,active,student,al,Ann,Lee,007,a@x.edu,hunter2\nu2,active,teacher,t,Tom,Ray,,t@x.edu,hunter2\n"
    "u3,tobedeleted,student,g,Gil,Roe,009,,hunter2"
)


def test_oneroster_gives_students_only_and_no_password():
    roster = read_roster(ONEROSTER)
    assert roster.source is Source.ONEROSTER
    assert filled(roster) == [MAILED | {"username": "al", "student_id": "007"}]
    assert "hunter2" not in repr(roster)


def test_a_password_column_cannot_be_mapped():
    with pytest.raises(Ambiguous, match="passwords") as refusal:
        read_roster(ONEROSTER, {8: Meaning.TEAM})
    assert "hunter2" not in repr(refusal.value.columns)


@pytest.mark.parametrize("name", ["numeric_ids.xls", "numeric_ids.ods"])
def test_numbers_in_workbooks_become_text(name):
    assert filled(sample(name)) == [
        {"name": "Zoë Müller", "student_id": "4101", "team": "1"},
        {"name": "José de la Peña", "student_id": "202600004102", "team": "2"},
    ]


def test_visible_sheets_with_the_same_headings_are_read_as_they_are_shown():
    roster = sample("several_sheets.xlsx")
    assert [(s.name, s.student_id, s.team) for s in roster.students] == [
        ("Zoë Müller", "004101", "Red"),
        ("Ann Lee", "004102", "Red"),
        ("Sam Lee", "004103", "Blue"),
    ]
    assert roster.sheets == ("Notes", "Morning", "Evening")
    assert [s.name for s in sample("several_sheets.xlsx", sheet="Evening").students] == ["Sam Lee"]
