"""Write JSON Schemas of the API's messages, and of each built-in game's, into a folder."""

import json
import sys
from pathlib import Path
from typing import get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from riskroom.editions.console import Look, Uploaded
from riskroom.editions.maps import Repainted
from riskroom.editions.series_look import SeriesLook
from riskroom.files.ids import Listed
from riskroom.games import find_game
from riskroom.rooms.proposal import Proposal
from riskroom.rooms.set_up import SetUp
from riskroom.rooms.views.our_plan import PlanChoices, PlanOverview
from riskroom.rooms.views.replay import ReplayView
from riskroom.server.routes.competition import (
    Checked,
    EntriesFile,
    EntriesUploaded,
    EntryReading,
    ListedEntry,
    TournamentState,
)
from riskroom.server.routes.console import GameInfo, NewRoom, RoomLinks, Session
from riskroom.server.routes.context import Addresses
from riskroom.server.routes.debrief import DebriefView
from riskroom.server.routes.early_action import TriggerFindings, TriggerOrder, TriggerTaken
from riskroom.server.routes.editions import (
    EditionDraft,
    KitOrder,
    PlaceOrder,
    RepaintOrder,
    Shelf,
    Upload,
    Wording,
)
from riskroom.server.routes.languages import LanguageUploaded
from riskroom.server.routes.lessons import Lesson
from riskroom.server.routes.pages import Catalogue
from riskroom.server.routes.paper import SheetView
from riskroom.server.routes.series import SeriesWanted
from riskroom.server.routes.stopping import ServerInfo
from riskroom.server.routes.studies import ListUploaded, LoadedSetUp
from riskroom.server.routes.uploading import SentFile
from riskroom.server.routes.visitors import Reach
from riskroom.server.wire import Failure, Hello, Poll, Update
from riskroom.store.store import Listing

SENT = [Update, Failure, Proposal, Listing, GameInfo, RoomLinks, Addresses, Catalogue, Checked]
SENT += [DebriefView, SheetView, ReplayView, Lesson, Reach, ServerInfo]
SENT += [Look, Uploaded, Repainted, Shelf, Wording, SeriesLook]
SENT += [EntriesUploaded, ListedEntry, EntryReading, TournamentState]
SENT += [LanguageUploaded, ListUploaded, Listed, LoadedSetUp, SetUp]
RECEIVED = [SentFile, KitOrder, Hello, Poll, NewRoom, Session, EditionDraft, Upload, EntriesFile]
RECEIVED += [PlaceOrder, RepaintOrder, SeriesWanted]
SENT += [TriggerFindings, TriggerTaken, PlanChoices, PlanOverview]
RECEIVED += [TriggerOrder]


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema):
        return False

    def field_is_required(self, field, total):
        return self.mode == "serialization" or super().field_is_required(field, total)

    def any_schema(self, schema):
        return {"tsType": "unknown"}

    def list_schema(self, schema):
        return {"type": "array", "items": self.generate_inner(schema["items_schema"])}

    def tuple_schema(self, schema):
        found = super().tuple_schema(schema)
        if "prefixItems" in found:
            found["items"] = found.pop("prefixItems")
        return found


def write(name, adapters):
    roots, definitions = TypeAdapter.json_schemas(
        [(index, mode, adapter) for index, (mode, adapter) in enumerate(adapters)],
        schema_generator=ForTypeScript,
    )
    schema = {"title": "Everything", "anyOf": list(roots.values()), **definitions}
    Path(sys.argv[1], f"{name}.json").write_text(json.dumps(schema), encoding="utf-8")


write(
    "api",
    [("serialization", TypeAdapter(kind)) for kind in SENT]
    + [("validation", TypeAdapter(kind)) for kind in RECEIVED],
)
for folder in (Path(__file__).parent.parent / "web" / "src" / "games").iterdir():
    if folder.is_dir():
        game = find_game(folder.name)
        parts = [game.views, game.moves]
        for make in filter(None, (game.box, game.hosting.glance)):
            parts.append(TypeAdapter(get_type_hints(make)["return"]))
        write(game.name, [("serialization", part) for part in parts])
