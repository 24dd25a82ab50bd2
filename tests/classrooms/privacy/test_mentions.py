import pytest

from classrooms.privacy.mentions import Mentions, forms_of


@pytest.mark.parametrize(
    ("name", "written", "expected"),
    [
        ("Ada Lovelace", "Ada Lovelace, ADA and lovelace's idea", "*, * and *'s idea"),
        ("Ada Lovelace", "Canada adapts", "Canada adapts"),
        ("Zoë Müller-Roth", "zoe, Zoe\u0308 and Roth", "*, * and *"),
        ("İpek Straße", "ß İ ipek!", "ß İ *!"),
        ("王小明", "我觉得王小明是对的", "我觉得*是对的"),
        ("Иван", "иван и диван", "* и диван"),
        ("a.b (c+", "ask a.b (c+ or axb", "ask * or axb"),
        ("Player 12", "12 in cash for Player 12", "12 in cash for *"),
    ],
)
def test_a_name_is_found_as_people_write_it(name, written, expected):
    assert Mentions(dict.fromkeys(forms_of([name]), "*")).replaced(written) == expected


def test_other_names_and_common_words_can_be_spared():
    mentions = Mentions({"Will Price": "*", "Will": "*", "Price": "*", "Will Young": None}, ["Will", "Price"])
    said = "Will Young and will price say Will will cut the price"
    assert mentions.replaced(said) == "Will Young and * say * will cut the price"
