"""A student whose every trace can be searched for."""

from django.db import connection

ZOE = {"name": "Zoë Quill", "email": "zq@school.example", "username": "zq2291", "student_id": "S0042771"}


def everything_stored():
    """By table, read with no model."""
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        return {table: cursor.execute(f'SELECT * FROM "{table}"').fetchall() for table in tables}
