"""Lists as people type and save them."""

import pytest

from classrooms.rosters.reading import Ambiguous, Meaning, read_roster


def read(text, *fields, mapping=None):
    students = read_roster(text, mapping).students
    return ["|".join(getattr(student, field) for field in fields or ["name"]) for student in students]


@pytest.mark.parametrize(
    "headings",
    [
        "SURNAME;Given name(s);E-mail;Student No.;Team",
        "Name;Vorname;E-Mail-Adresse;Matrikelnummer;Gruppe",
        "Nom;Prénom;Adresse de courriel;Numéro d’identification;Groupes",
        "Apellido(s);Nombre;Dirección de correo;Número de ID;Grupos",
        "Sobrenome;Nome;Endereço de email;Matrícula;Equipe",
        "Cognome;Nome;Indirizzo email;Matricola;Gruppi",
        "Achternaam;Voornaam;E-mailadres;Studentnummer;Groep",
        "Efternamn;Förnamn;E-postadress;ID-nummer;Grupper",
        "Etternavn;Fornavn;E-post;Studentnummer;Lag",
        "Sukunimi;Etunimi;Sähköpostiosoite;Opiskelijanumero;Ryhmät",
        "Nazwisko;Imię;E-mail;Nr albumu;Zespół",
        "SOYADI;ADI;E-POSTA;ÖĞRENCİ NO;TAKIM",
        "Фамилия;Имя;Адрес электронной почты;Индивидуальный номер;Группы",
        "姓;名;电子邮件地址;学号;小组",
        "姓;名;メールアドレス;学籍番号;グループ",
        "성;이름;이메일 주소;학번;팀",
        "اسم العائلة;الاسم الأول;البريد الإلكتروني;الرقم الجامعي;المجموعة",
    ],
)
def test_header_languages(headings):
    text = f"{headings}\nLee;Ann;a@x.edu;007;Red"
    assert read(text, "name", "email", "student_id", "team") == ["Ann Lee|a@x.edu|007|Red"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\n\nBo Ray\n",
        "Lee, Ann\nRay, Bo",
        "Lee, Ann\nBo Ray",
        "Name\nLee, Ann\nRay, Bo",
        '"Lee, Ann"\n"Ray, Bo"',
        "Ann Lee, Bo Ray",
        "Lee, Ann; Ray, Bo",
        "Strategy 501, autumn\n1. Ann Lee\n2) Bo Ray\n2 students",
        "Strategy 501\nAutumn term\n\nAnn Lee\nBo Ray",
        "004101 Ann Lee\n004102 Bo Ray",
        "Name,Full name\nAnn,Ann Lee\nBo,Bo Ray",
        "Last name,First name\nLee,Ann\nRay,Bo\nPage 1,of 2",
        "Class list\n• Ann Lee\n- Bo Ray",
        "```\nname\nAnn Lee\nBo Ray\n```",
        "Name:,Strategy 501\n\nName,Grade\nAnn Lee,4\nName,Grade\nBo Ray,5\nTotal,9\nPage 1 of 1",
        "Full name,First name\nAnn Lee,Ann\nBo Ray,Bo",
    ],
)
def test_lists_of_names(text):
    assert read(text) == ["Ann Lee", "Bo Ray"]


@pytest.mark.parametrize(
    "text",
    [
        'To: "Lee, Ann" <a@x.edu>, Bo Ray <b@x.edu>',
        "Lee, Ann <a@x.edu>; Ray, Bo <b@x.edu>;",
        "Ann Lee <a@x.edu>,\nBo Ray\n <b@x.edu>",
        "Name Email\nAnn Lee a@x.edu\nBo Ray b@x.edu",
        "Ann Lee (a@x.edu)\nBo Ray - b@x.edu",
        "a@x.edu Ann Lee\nb@x.edu Bo Ray",
        "Ann Lee,a@x.edu\nBo Ray,b@x.edu",
        "Lee, Ann, a@x.edu\nRay, Bo, b@x.edu",
        "a@x.edu\tLee, Ann\nb@x.edu\tRay, Bo",
        "Enw,Cyfeiriad\nAnn Lee,a@x.edu\nBo Ray,b@x.edu",
        "sep=^\nname^email\nAnn Lee^a@x.edu\nBo Ray^b@x.edu",
        "| Name | Email |\n|---|---|\n| Ann Lee | a@x.edu |\n| Bo Ray | b@x.edu |",
        "Name      Email\nAnn Lee   a@x.edu\nBo Ray    b@x.edu",
        "name,email\nLee, Ann,a@x.edu\nBo Ray,mailto:b@x.edu",
        'name,email\n"Ann Lee,a@x.edu\nBo Ray,b@x.edu',
        '"name,email"\n"Ann Lee,a@x.edu"\n"Bo Ray,b@x.edu"',
        "Parent email,Student's name,Contact\np@x.edu,Ann Lee,a@x.edu\nq@x.edu,Bo Ray,b@x.edu",
        "name,email\nAnn\xa0Lee\0, a@x.edu \nBo Ray,b@x.edu\nPrinted by the registrar",
    ],
)
def test_names_with_addresses(text):
    assert read(text, "name", "email") == ["Ann Lee|a@x.edu", "Bo Ray|b@x.edu"]


@pytest.mark.parametrize(
    "names", [["Student 1", "Student 2"], ["Sam Lee", "Sam Lee 2", "Ad", "Sam van den berg", "Jimmy Page"]]
)
def test_a_bare_list_loses_nobody(names):
    assert read("\n".join(names)) == read("\n".join(["name", *names])) == names


def test_a_dutch_particle_joins_the_last_name():
    assert read("Voornaam;Tussenvoegsel;Achternaam\nJan;van der;Berg") == ["Jan van der Berg"]


def test_addresses_alone():
    assert read("a@x.edu, b@x.edu\nc@x.edu", "name", "display_name") == ["|a@x.edu", "|b@x.edu", "|c@x.edu"]


def test_ways_to_write_a_name():
    text = 'name\n"King, Martin, Jr."\n"Bo Ray, III"\n"王, 伟"\nAnn O’Neil (she/her)\nCher\n=1+cmd()'
    assert read(text) == ["Martin King Jr.", "Bo Ray III", "王伟", "Ann O'Neil", "Cher", "=1+cmd()"]


def test_columns_without_headings_are_told_by_their_values():
    text = "00711,Lee,Ann,ann.lee@x.edu,Red\n00712,Ray,Bo,bray@x.edu,Blue\n00713,Roe,Cy,cy@x.edu,Red\n"
    text += "00714,Doe,Di,di.doe@x.edu,Blue"
    assert read(text, "name", "student_id", "team")[:2] == ["Ann Lee|00711|Red", "Bo Ray|00712|Blue"]


def test_teams_as_titles_and_in_several_spellings():
    assert read("Team 1:\nAnn Lee\nTeam 2\nBo Ray", "name", "team") == ["Ann Lee|Team 1", "Bo Ray|Team 2"]
    assert read("name,team\nAl,RED\nBo,Red\nCy,Red\nDi,Red.", "team") == ["Red"] * 4


def test_ids_mangled_by_a_spreadsheet():
    roster = read_roster('name;id\nAl;4101.0\nBo;="007"\nCy;\'008\nDi;1.23457E+11')
    assert [student.student_id for student in roster.students] == ["4101", "007", "008", ""]
    assert "rounded" in str(roster.warnings[0])


def test_a_repeated_student_is_one_and_namesakes_are_two():
    text = "name,email,section\nSam Lee,a@x.edu,A\nSam Lee,b@x.edu,A\nSam Lee,A@x.edu,B\nJo Lee,b@x.edu,A"
    assert read(text, "name", "section") == ["Sam Lee|A, B", "Sam Lee|A", "Jo Lee|A"]
    assert read("Sam Lee\nSam Lee") == ["Sam Lee", "Sam Lee"]


def test_students_whose_names_look_like_labels_are_kept():
    text = "first name,last name,id\nMean,Sok,1\nSum,Li,2\nTest,Student,3\nNull,Count,4\nNa,An,5"
    assert read(text) == ["Mean Sok", "Sum Li", "Test Student", "Null Count", "Na An"]


def test_only_staff_roles_are_left_out():
    assert read("name,role\nAl,CEO\nBo,Teacher\nCy,Student") == ["Al", "Cy"]


def test_an_unknown_order_of_names_is_asked_about():
    text = "Lee,Ann\nRay,Bo"
    with pytest.raises(Ambiguous, match="which columns") as question:
        read_roster(text)
    assert [column.samples for column in question.value.columns] == [("Lee", "Ray"), ("Ann", "Bo")]
    assert read(text, mapping={0: Meaning.LAST_NAME, 1: Meaning.FIRST_NAME}) == ["Ann Lee", "Bo Ray"]


def test_two_columns_with_one_heading_are_asked_about():
    text = "name,email,email\nAl,a@x.edu,b@x.edu"
    with pytest.raises(Ambiguous, match="Columns 2 and 3"):
        read_roster(text)
    assert read(text, "email", mapping={2: Meaning.EMAIL}) == ["b@x.edu"]
    assert read(text, "email", mapping={2: Meaning.IGNORED}) == ["a@x.edu"]
