"""riskroom backup, riskroom restore"""

from pathlib import Path
from typing import Annotated

import typer

from riskroom.cli.storage import DatabaseUrl, DataFolder, location_of

BackupFile = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]


def backup(file: BackupFile, data: DataFolder = None, database: DatabaseUrl = None) -> None:
    """Copy the database into one new file. This is safe while a server runs."""
    from riskroom.store.backups import back_up
    from riskroom.store.opening import as_it_is

    location = location_of(data, database)
    with as_it_is(location) as found:
        back_up(found, file)
    print(f"Backed up {location} to {file}. It holds people's names: keep it private.")


def restore(
    file: BackupFile,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Back up what the database holds now, and then replace it."),
    ] = False,
) -> None:
    """Put a backup into a database that no server is using."""
    from riskroom.store import restoring

    location = location_of(data, database, create=True)
    done = restoring.restore(file, location, replace=replace)
    print(f"Restored to {location}. Rooms: {done.rooms}. Saved editions: {done.editions}.")
    if done.replaced:
        print(f"What was there before is in {done.replaced}")
