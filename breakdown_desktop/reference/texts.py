"""Reads the reference text, which is one folder of TOML files for each game."""

from typing import Any

from ..bundled import resource


def tables(kind: str, name: str) -> list[dict[str, Any]]:
    """The `[[name]]` tables of a game's file of that name. `kind` is the game's `kind`."""
    import tomllib  # A launch in free play reads none of this text.

    with resource("reference", kind, f"{name}.toml").open("rb") as file:
        found: list[dict[str, Any]] = tomllib.load(file).get(name, [])
    return found
