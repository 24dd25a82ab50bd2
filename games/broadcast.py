"""Sends to the channel layer's groups from ordinary, synchronous code."""

from typing import Any
from uuid import UUID

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from games.channel_layer import InProcessLayer
from games.models import Game
from games.states import game_state


def game_group(game_id: UUID) -> str:
    return f"game.{game_id.hex}"


def state_event(game: Game) -> dict[str, Any]:
    """Serialised once for a table, however many screens it has."""
    text = msgspec.json.encode({"type": "state", "state": game_state(game)}).decode()
    return {"type": "game.state", "version": game.version, "text": text}


def broadcast_state(game: Game) -> None:
    send_to_group(game_group(game.id), state_event(game))


def send_to_group(group: str, event: dict[str, Any]) -> None:
    layer = get_channel_layer()
    if isinstance(layer, InProcessLayer):
        layer.group_send_now(group, event)
    elif layer:
        async_to_sync(layer.group_send)(group, event)
