"""A new model, or a new field of text, fails here until someone has said whether it holds a student's data."""

from pathlib import Path

from django.apps import apps
from django.db import models

from classrooms.models import Device, Member, RosterEntry, Student
from classrooms.privacy.inventory import HOLDINGS, OF_A_MOVE, TEAM_NAMES, WRITINGS
from games.models import Entry

HELD = {holding.model for holding in HOLDINGS}  # exported and deleted whole, whatever fields they gain
MODELS = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
WORDLESS = (models.IntegerField, models.FloatField, models.BooleanField, models.DateTimeField)
ADVICE = "Cover it in classrooms/privacy/inventory.py, or list it in tests/classrooms/privacy/impersonal.txt"


def test_every_model_and_every_field_of_text_is_accounted_for():
    lines = Path(__file__).with_name("impersonal.txt").read_text(encoding="utf-8").splitlines()
    listed = {line.split()[0]: set(line.split()[1:]) for line in lines if line and line[0] != "#"}
    covered = {*TEAM_NAMES, *((each.model, each.field) for each in WRITINGS)}
    covered |= {(Entry, name) for name in OF_A_MOVE}
    found = {
        model._meta.label: {
            field.name
            for field in model._meta.concrete_fields
            if not (field.is_relation or isinstance(field, WORDLESS) or field.name == "id")
            and (model, field.name) not in covered
        }
        for model in MODELS
        if model not in HELD
    }
    assert found == listed, ADVICE


def test_every_link_to_a_student_is_followed():
    followed = {
        (holding.model, lookup.partition("__")[0])
        for holding in HOLDINGS
        for lookup in (holding.student, holding.entry)
        if lookup
    }
    links = {
        (model, field.name)
        for model in MODELS
        for field in model._meta.concrete_fields
        if field.related_model in (Student, RosterEntry, Member)
    }
    by_erasing_itself = {(Student, "roster_entry"), (Device, "current"), (Device.students.through, "student")}
    assert links - followed == by_erasing_itself, ADVICE
