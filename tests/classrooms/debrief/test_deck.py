from io import BytesIO
from zipfile import ZipFile

from pptx import Presentation

from classrooms.debrief.deck import deck_of
from classrooms.models import Session, Team


def charts(page):
    return [shape.chart for shape in page.shapes if shape.has_chart]


def test_the_deck_has_every_finding_with_native_charts_and_notes(room):
    debrief = room.instructor.get(f"{room.path}debrief/")
    response = room.instructor.ask("GET", f"{room.path}debrief.pptx")
    assert response["Content-Disposition"] == 'attachment; filename="strategy-debrief.pptx"'
    cover, *pages = Presentation(BytesIO(response.content)).slides
    assert cover.shapes.title.text == "Strategy"
    for page, slide in zip(pages, debrief["slides"], strict=True):
        assert page.shapes.title.text == slide["headline"]
        assert any(shape.has_chart or shape.has_table for shape in page.shapes) == bool(slide["chart"])
        said = [
            each["text"]
            for each in (*slide["questions"], *map(debrief["definitions"].get, slide["measures"]))
        ]
        assert [text for text in said if text not in page.notes_slide.notes_text_frame.text] == []
    assert [series.values for series in charts(pages[0])[0].series] == [(56, 0), (0, 53)]
    curves = {series.name: series.values for series in reversed(list(charts(pages[1])[0].series))}
    assert curves["Ants"] == (50, 58, 56, 54, 54, 56)


def test_a_name_stays_text_in_the_sheets_behind_the_charts(room):
    Team.objects.filter(name="Ants").update(name="=1+1")
    Team.objects.filter(name="Bees").update(name='{="<b>&"}')
    pages = list(Presentation(BytesIO(deck_of(Session.objects.get()))).slides)
    sheets = [
        ZipFile(BytesIO(each.part.chart_workbook.xlsx_part.blob)) for page in pages for each in charts(page)
    ]
    assert b"=1+1" in sheets[0].read("xl/sharedStrings.xml")
    assert [b"<f" in sheet.read("xl/worksheets/sheet1.xml") for sheet in sheets] == [False] * len(sheets)


def test_the_deck_covers_every_match_unless_one_is_named(room):
    room.do("end", games=room.games)
    room.do("rematch")

    def covers(query):
        content = room.instructor.ask("GET", f"{room.path}debrief.pptx{query}").content
        pages = Presentation(BytesIO(content)).slides
        return [page.placeholders[1].text[:18] for page in pages if page.shapes.title.text == "Strategy"]

    assert covers("") == ["Debrief of match 1", "Debrief of match 2"]
    assert covers("?match=1") == ["Debrief of match 1"]
