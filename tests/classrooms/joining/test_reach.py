from tests.support.classroom import Class


def test_only_a_visit_from_another_device_shows_that_phones_get_through(instructor, client, monkeypatch):
    monkeypatch.setattr("classrooms.joining.reach.network_addresses", lambda: ["192.0.2.1"])
    room = Class(instructor)
    for own in ("127.0.0.1", "::1", "192.0.2.1"):
        client.get("/", REMOTE_ADDR=own)
        assert room.dashboard["reached"] is False
    client.get(f"/join/{room.code}/", REMOTE_ADDR="192.0.2.7")
    assert room.dashboard["reached"] is True
