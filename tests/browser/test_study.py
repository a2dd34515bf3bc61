"""A lecturer's class list, a student's link and completion code, and a set-up used again."""

import csv
import re

from playwright.sync_api import expect

from tests.study.test_class_lists import CANVAS
from tests.support.browser import button, click, overflows, phone_key, see

UNCOVERED = """each => {
  const { left, bottom } = each.getBoundingClientRect();
  return document.elementFromPoint(left + 20, bottom - 5) === each;
}"""


def upload(page, label, name, data):
    with page.expect_file_chooser() as chooser:
        click(page, label)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def download(page, label):
    with page.expect_download() as saving:
        click(page.get_by_role("dialog"), label)
    click(page.get_by_role("dialog"), "Close")
    return saving.value.path().read_bytes()


def test_from_a_class_list_to_a_grade_and_to_another_room(venue):
    server, code = venue.server, venue.server.open_room()
    console = venue.console(code)
    console.get_by_text("For a course or a study").click()
    upload(console, "Upload a class list", "bad.csv", b"ID,Name\n1,Ana\n,Bo\n")
    see(console, "Row 3: Bo has no ID")
    upload(console, "Upload a class list", "grades.csv", CANVAS.encode())
    see(console, "2 people in 2 groups; 0 joined. They type their ID number or username.")
    click(console, "IDs and completion")
    console.get_by_label("Completion code").fill("C0DE")
    console.get_by_label("Address to send them to").fill("https://pool.test/?id={participant}")
    click(console, "Save")

    phone = venue.device(f"?room={code}&PROLIFIC_PID=aheron")
    expect(phone.get_by_label("Participant ID")).to_have_value("aheron")
    click(phone, "Join")
    see(phone, "You’re in")
    key = phone_key(phone, code)
    phone.goto(f"{venue.origin}/?room={code}&participant=123")  # Another's link, on that device.
    click(phone, "Join")
    refusal = phone.get_by_text("Someone has already joined as 123").element_handle()
    phone.wait_for_function(UNCOVERED, arg=refusal)
    click(phone, "I have a rejoin code")
    phone.get_by_label("Rejoin code", exact=True).fill(
        server.send(code, phone=key)["people"][0]["rejoin_code"]
    )
    phone.keyboard.press("Enter")
    see(phone, "You’re in")
    server.send(code, {"type": "start"}, {"type": "finish", "table": 0})
    see(phone, "C0DE")
    onward = phone.get_by_role("link", name="Finish at pool.test")
    expect(onward).to_have_attribute("href", "https://pool.test/?id=00123")
    assert not overflows(phone)

    console.get_by_label("Find a name").fill("00123")
    console.locator(".chip").click()
    see(console, "Heron, Ana · 00123")
    click(console.get_by_role("dialog"), "Close")
    click(console, "Who took part")
    asked, points = len(venue.requests), console.get_by_role("dialog").get_by_role("spinbutton")
    points.fill("2000")
    click(console, "For Canvas")
    points.fill("50")
    rows = list(csv.reader(download(console, "For Canvas").decode("utf-8-sig").splitlines()))
    assert [(row[1], row[-1]) for row in rows[2:]] == [("4101", "50"), ("4102", "0")]
    assert sum("/downloads/" in each for each in venue.requests[asked:]) == 1
    click(console, "Save the set-up")
    digest = console.locator(".digest").inner_text()
    saved = download(console, "Download the set-up")
    click(console, "Rooms")
    upload(console, "Load a saved set-up", "set-up.json", saved)
    see(console, digest)
    button(console.get_by_role("dialog"), "Open the room").click()
    console.wait_for_url(re.compile("room="))
    other = console.url.partition("room=")[2]
    assert (other != code, server.room_file(other)["set_up_digest"]) == (True, digest)
