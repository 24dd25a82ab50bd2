"""Statements that the ORM compiles once. Compiling one takes many times as long as running it."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar
from uuid import UUID, uuid4

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet

M = TypeVar("M", bound=Model)
Value = UUID | str


class Query:
    """A `values_list` that differs from call to call only in the ids and texts that it looks for."""

    def __init__(self, build: Callable[..., QuerySet[Any, Any]], *kinds: type[Value]) -> None:
        self._build = build
        self._marks = [kind(uuid4().hex) for kind in kinds]

    def rows(self, *values: Value) -> list[Sequence[Any]]:
        compiler, sql, parameters, converters = self._compiled
        given = {mark: _stored(value) for mark, value in zip(map(_stored, self._marks), values, strict=True)}
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(sql, [given.get(parameter, parameter) for parameter in parameters])
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    @cached_property
    def _compiled(self) -> tuple[Any, str, Sequence[Any], Any]:
        compiler = self._build(*self._marks).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        assert all(_stored(mark) in parameters for mark in self._marks), "the query changes a value"
        return compiler, sql, parameters, compiler.get_converters([column[0] for column in compiler.select])


class Rows(Generic[M]):
    """Whole rows of one model, by primary key. Unlike `save()`, it sends no signals."""

    def __init__(self, model: type[M]) -> None:
        self._model = model
        self._fields: list[Field[Any, Any]] = [field for field in model._meta.fields if not field.primary_key]
        self._names = [field.attname for field in model._meta.fields]
        whole = model._default_manager.values_list(*self._names)
        self._read = Query(lambda key: whole.filter(pk=key), UUID)
        self._lock = Query(lambda key: whole.select_for_update().filter(pk=key), UUID)

    def get(self, key: UUID, *, lock: bool = False) -> M:
        for row in (self._lock if lock else self._read).rows(key):
            return self._model.from_db(DEFAULT_DB_ALIAS, self._names, row)
        raise self._model.DoesNotExist  # type: ignore[attr-defined]

    def insert(self, instance: M) -> None:
        """The database numbers the row, and `instance` does not learn the number."""
        self._write(self._statements[0], instance)

    def update(self, instance: M) -> None:
        self._write(self._statements[1], instance, _stored(instance.pk))

    def _write(self, sql: str, instance: M, *more: Value) -> None:
        connection = connections[DEFAULT_DB_ALIAS]
        values = [
            field.get_db_prep_save(getattr(instance, field.attname), connection) for field in self._fields
        ]
        with connection.cursor() as cursor:
            cursor.execute(sql, [*values, *more])

    @cached_property
    def _statements(self) -> tuple[str, str]:
        quote, meta = connections[DEFAULT_DB_ALIAS].ops.quote_name, self._model._meta
        table, columns = quote(meta.db_table), [quote(str(field.column)) for field in self._fields]
        return (
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})",
            f"UPDATE {table} SET {' = %s, '.join(columns)} = %s WHERE {quote(str(meta.pk.column))} = %s",
        )


def _stored(value: Value) -> Value:
    return value.hex if isinstance(value, UUID) and not _has_uuids() else value


@cache
def _has_uuids() -> bool:
    return connections[DEFAULT_DB_ALIAS].features.has_native_uuid_field
