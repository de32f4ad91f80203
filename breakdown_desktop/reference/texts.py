"""Reads the reference text, which is one folder of TOML files for each game."""

from typing import Any

from ..bundled import resource


def tables(kind: str, name: str) -> list[dict[str, Any]]:
    """Read the `[[name]]` tables from `name`.toml in the folder of the game `kind`."""
    import tomllib

    with resource("reference", kind, f"{name}.toml").open("rb") as file:
        found: list[dict[str, Any]] = tomllib.load(file).get(name, [])
    return found
