"""The tables as a set of migrations left them, which need not be as today's models are."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import AutoField, Field, Model

Step = tuple[str, str]  # a migration's app and name


@contextmanager
def own_connection(file: Path | None = None, **options: Any) -> Iterator[None]:
    """Stands in for this thread's connection, with no pool. `file` is another SQLite database."""
    usual = connections[DEFAULT_DB_ALIAS]
    config = {**usual.settings_dict, "OPTIONS": {**usual.settings_dict["OPTIONS"], **options}}
    config["OPTIONS"].pop("pool", None)
    own = type(usual)({**config, "NAME": file or config["NAME"]}, DEFAULT_DB_ALIAS)
    connections[DEFAULT_DB_ALIAS] = own
    try:
        yield
    finally:
        own.close()
        connections[DEFAULT_DB_ALIAS] = usual


def applied_steps() -> set[Step]:
    return set(MigrationRecorder(connection).applied_migrations())


def known_steps() -> set[Step]:
    return set(MigrationLoader(None).graph.nodes)


def refuse_newer(steps: Collection[Step], what: str) -> None:
    if unknown := set(steps) - known_steps():
        raise CommandError(
            f"{what} is from a newer release of OFMOS Classroom (it has {'.'.join(max(unknown))!r}). "
            "Upgrade, then try again. Nothing was changed."
        )


def tables_after(steps: Collection[Step]) -> dict[str, type[Model]]:
    models = MigrationLoader(None).project_state(sorted(steps)).apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}


def columns_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {str(field.column): field for field in model._meta.local_concrete_fields}


def last_id(model: type[Model]) -> int | None:
    if not isinstance(model._meta.pk, AutoField):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", _serial(model))
        return int(cursor.fetchone()[0] or 0) or None


def set_last_id(model: type[Model], last: int) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [model._meta.db_table, last])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [*_serial(model), last])


def _serial(model: type[Model]) -> list[str]:
    return [connection.ops.quote_name(model._meta.db_table), str(model._meta.pk.column)]
