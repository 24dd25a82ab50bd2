"""A roster reads the same in any usual encoding, with or without a byte-order mark."""

import pytest

from classrooms.rosters.reading import Unreadable, read_roster

CLASSES = [
    ("Zoë Müller;José de la Peña;Ann O'Neil", "cp1252 mac_roman cp850 utf-8 utf-8-sig utf-16 utf-32"),
    ("Zoë Müller;王伟", "utf-16-le utf-16-be utf-32-le utf-32-be"),
    ("René Roy;Ann Lee", "cp1252 mac_roman"),
    ("Ana García;Ann Lee", "cp1252 mac_roman"),
    ("Søren Kjær;Åsa Öberg;João Gonçalves;Hélène Noël", "cp1252 mac_roman"),
    ("Guðrún Þórsdóttir;Björn Jónsson", "cp1252"),
    ("Þór Davíð;Mª Ruiz", "cp1252"),
    ("Łukasz Wałęsa;Józef Kamiński;Małgorzata Dąbrowska", "cp1250 iso8859_2"),
    ("Jiří Dvořák;Tomáš Černý", "cp1250"),
    ("Ayşe Yılmaz;İbrahim Öztürk;Çağla Doğan", "cp1254"),
    ("Иван Петров;Мария Смирнова;Ольга Кузнецова", "cp1251 koi8_r cp866"),
    ("Γιώργος Παπαδόπουλος;Μαρία Νικολάου", "cp1253"),
    ("محمد أحمد;فاطمة علي;خالد حسن", "cp1256"),
    ("דוד כהן;שרה לוי;משה פרץ", "cp1255"),
    ("王伟;李娜;张敏;刘洋", "gb18030"),
    ("陳怡君;林志明;黃雅婷", "cp950"),
    ("山田 太郎;佐藤 花子;鈴木 一郎", "cp932 euc_jp"),
    ("김민준;이서연;박지훈", "cp949"),
]


@pytest.mark.parametrize(
    ("names", "encoding"), [(names.split(";"), each) for names, all_ in CLASSES for each in all_.split()]
)
def test_names_come_through(names, encoding):
    text = "name,team\r\n" + "".join(f"{name},Red\r\n" for name in names)
    assert [student.name for student in read_roster(text.encode(encoding)).students] == names


def test_a_line_added_in_another_encoding():
    content = "name\nZoë Müller\n".encode() + "José Peña\n".encode("cp1252")
    assert [student.name for student in read_roster(content).students] == ["Zoë Müller", "José Peña"]


def test_the_instructor_can_name_the_encoding():
    content = "name\nLenka Kočí".encode("cp1250")
    assert read_roster(content, encoding="cp1250").students[0].name == "Lenka Kočí"
    with pytest.raises(Unreadable, match="klingon"):
        read_roster(content, encoding="klingon")
