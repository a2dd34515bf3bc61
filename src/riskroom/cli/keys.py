"""riskroom keys"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from riskroom.cli.options import AsJson
from riskroom.cli.storage import DatabaseUrl, DataFolder, location_of

if TYPE_CHECKING:
    from sqlalchemy import Connection

keys = typer.Typer(no_args_is_help=True, help="Give each facilitator a key to their own rooms.")

Name = Annotated[str, typer.Argument(metavar="NAME", help="The facilitator, such as amina.k.")]


@keys.command()
def add(
    name: Name, data: DataFolder = None, database: DatabaseUrl = None, as_json: AsJson = False
) -> None:
    """Make a facilitator's key, and show it once."""
    from riskroom.store import keyring

    with _transaction(data, database, create=True) as db:
        key = keyring.add(db, name)
    _show(name, key, as_json)


@keys.command()
def rotate(
    name: Name, data: DataFolder = None, database: DatabaseUrl = None, as_json: AsJson = False
) -> None:
    """Replace a facilitator's key. Their projector links are withdrawn too."""
    from riskroom.store import keyring

    with _transaction(data, database) as db:
        key = keyring.rotate(db, name)
    _show(name, key, as_json)


@keys.command()
def remove(name: Name, data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """Withdraw a facilitator's keys and projector links. Their rooms stay."""
    from riskroom.store import keyring

    with _transaction(data, database) as db:
        keyring.remove(db, name)
    print(f"{name} has no key now. Their rooms and editions are kept.")


@keys.command("list")
def list_(data: DataFolder = None, database: DatabaseUrl = None, as_json: AsJson = False) -> None:
    """Everyone who has a key, a room or a saved edition."""
    from riskroom.store import keyring

    with _transaction(data, database) as db:
        found = keyring.facilitators(db)
    if as_json:
        print(json.dumps([asdict(each) for each in found]))
        return
    width = max([4, *(len(each.name) for each in found)])
    print(f"{'Name':{width}}  Keys  Rooms  Editions")
    for each in found:
        print(f"{each.name:{width}}  {each.keys:4}  {each.rooms:5}  {each.editions:8}")


@contextmanager
def _transaction(
    data: DataFolder, database: DatabaseUrl, *, create: bool = False
) -> Iterator["Connection"]:
    from riskroom.store.opening import visit

    with (
        visit(location_of(data, database, create=create), create=create) as found,
        found.transaction("write") as db,
    ):
        yield db


def _show(name: str, key: str, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"name": name, "key": key}))
    else:
        print(f"The console of {name} is at the server's address, followed by:\n")
        print(f"  console#key={key}\n\nThe key is not stored, and cannot be shown again.")
