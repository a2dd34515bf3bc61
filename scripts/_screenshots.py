"""The pictures of the README and the guide, taken from a real room with scripted players."""

import io
import random
import secrets
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from riskroom.text import catalogue
from tests.support.browser import Venue, at, choose, chromium, click, press_next, see, start, tap
from tests.support.server import RISKROOM, Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
GAP = 24


def picture(page):
    page.wait_for_timeout(400)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(name, *pictures, width=1280):
    """Side by side."""
    each, height = pictures[0].size
    sheet = Image.new("RGB", (len(pictures) * (each + GAP) - GAP, height), "white")
    for index, found in enumerate(pictures):
        sheet.paste(found, (index * (each + GAP), 0))
    sheet.thumbnail((width, width), Image.Resampling.LANCZOS)
    sheet.save(IMAGES / f"{name}.png", optimize=True)


class Crowd:
    """Phones that poll, with offered names, and play at random."""

    def __init__(self, server, code, size):
        self.server, self.code = server, code
        self.keys = [secrets.token_hex(16) for _ in range(size)]
        words = [
            catalogue("en")[f"join.offered.{key}"].split(", ") for key in ("qualities", "animals")
        ]
        for key in self.keys:
            self._poll(key, type="join", names=[" ".join(map(random.choice, words))], offered=True)

    def decide(self, keys):
        for key in keys:
            seat = self._poll(key)["view"]["people"][0]["seats"][0]
            move = random.choice(seat["offers"])["move"]
            self._poll(
                key, type="play", table=0, seat=seat["seat"], decision=seat["decision"], move=move
            )

    def _poll(self, key, **command):
        commands = [{"id": secrets.token_hex(8), **command}] if command else []
        body = {"screen": "player", "commands": commands}
        return self.server.api("POST", f"rooms/{self.code}/poll", body, key).json()


def tour(venue):
    """False if the dice gave nothing worth showing."""
    console = venue.console()
    see(console, "10 teams of 3")
    save("set-up", picture(console))
    console.get_by_text("By timer").click()
    console.get_by_text("Our reading of the rulebook").click()
    click(console, "Open the room")
    see(console, "Get everyone in")
    code = console.url.split("=")[1]
    projector, phone = venue.projector(code), venue.phone(code, "Brave Heron")
    crowd = Crowd(venue.server, code, 29)
    start(console)
    bids = []
    for beans in (2, 0):
        press_next(console)
        for _ in range(beans):
            tap(phone, "One bean more")
        bids.append(picture(phone))
        tap(phone, f"Bid {beans} beans")
        crowd.decide(crowd.keys)
    for round in range(1, 11):
        if round == 7:
            press_next(console)
        press_next(console)
        at(phone, "decide", round)
        crowd.decide(crowd.keys[:21])
        choosing, desk = picture(phone), picture(console)
        risky = phone.locator(".village.storm").count() and phone.locator(".prepare").is_enabled()
        choose(phone, "Prepare" if risky else "Wait")
        crowd.decide(crowd.keys[21:])
        at(phone, "result", round)
        if phone.locator(".verdict.worthy_action").count():
            save("phones", bids[0], choosing, picture(phone))
            save("projector", picture(projector))
            save("console", desk)
            return True
    return False


def report(venue, file):
    subprocess.run(
        [*RISKROOM, "tournament", "--reference", "--report", file], check=True, capture_output=True
    )
    page = venue.device(size={"width": 1400, "height": 1150})
    page.goto(file.as_uri())
    save("report", picture(page))


IMAGES.mkdir(exist_ok=True)
with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
    report(Venue(browser, server), Path(data, "report.html"))
    if not any(tour(Venue(browser, server)) for _ in range(5)):
        raise SystemExit("Five games brought no flood to show.")
