import re

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.browser import click, confirm, overflows, see, set_up


def entering(venue, code, name):
    phone = venue.device(f"?room={code}")
    phone.get_by_label("Your name").fill(name)
    click(phone, "Join")
    see(phone, "Understood as")
    return phone


def test_a_class_writes_tries_and_submits_entries_and_sees_both_rankings(venue, tmp_path):
    console = venue.console()
    set_up(console, "Hold a competition")
    see(console, "Collect the entries")
    code = console.url.split("=")[1]
    projector = venue.projector(code)

    menus = entering(venue, code, "<b>Heron</b>")
    menus.get_by_label("For DRR, if I lost it").select_option("2")
    click(menus, "Add a rule")
    click(menus, "Move rule 2 up")
    see(menus, "If the round is at least 7, then take early action.")
    see(menus, "Otherwise, bid 2 beans for DRR.")
    menus.reload()
    see(menus, "If the round is at least 7, then take early action.")
    click(menus, "Try it")
    see(menus, "Against 10 reference entries")
    expect(menus.locator(".places")).to_contain_text("of 11")
    click(menus, "Close")
    click(menus, "Submit")
    see(menus, "Submitted.")
    assert not overflows(menus)

    typing = entering(venue, code, "Otter")
    click(typing, "Typing")
    box = typing.get_by_label("Your strategy")
    box.fill("Bid 1 for DRR. 🙂\nIf the forcast is high, prepare.")
    expect(typing.locator("mark")).to_contain_text("high")
    see(typing, "Bid 1 bean for DRR.")
    expect(typing.locator(".checked")).to_have_attribute("aria-busy", "false")
    assert not violations(typing)
    typing.get_by_role("button", name="at least 6").click()
    expect(box).to_have_value("Bid 1 for DRR. 🙂\nIf the forcast is 6 or more, prepare.")
    see(typing, '"forcast" was read as "forecast"')
    click(typing, "Menus")
    expect(typing.get_by_label("Number")).to_have_value("6")
    typing.get_by_label("Number").select_option("4")
    click(typing, "Typing")
    expect(box).to_have_value(re.compile("Bid 1 for DRR.*at least 4", re.DOTALL))
    box.fill("Eu não preparo nunca, e ofereço um feijão pela previsão.")
    expect(typing.locator("[lang=pt]")).to_contain_text("Usar os menus")
    box.fill("If the round is 11, prepare.")
    see(typing, "this rule never fires")
    click(typing, "Submit")
    see(typing, "Submitted.")
    box.fill("Never prepare.")
    click(typing, "Submit again")
    see(typing, "Submitted.")

    see(projector, "2 entries are in")
    see(console, "2 of 2 have submitted")
    click(console, "Close entries and run…")
    for games in ("3000000", "100000"):  # The first is too many, and nothing is run in its place.
        console.get_by_role("dialog").get_by_role("spinbutton").fill(games)
        click(console.get_by_role("dialog"), "Run")
    see(projector, "2 entries, 100,000 games")
    expect(projector.locator(".ranking h2")).to_have_text(["Individual wins", "Team wins"])
    see(projector, "the most of any entry")
    see(projector, "<b>Heron</b>")
    expect(typing.locator(".places")).to_contain_text("1st of 2")
    assert not overflows(projector, down=True)

    with console.expect_download() as download:
        click(console, "Report")
    download.value.save_as(tmp_path / "report.html")
    report = venue.device(size={"width": 1280, "height": 800})
    report.goto((tmp_path / "report.html").as_uri())
    see(report, "Otter leads on individual wins")
    expect(report.locator(".dots")).to_have_count(2)
    confirm(console, "Reopen entries…", "Reopen")
    expect(box).to_have_value("Never prepare.")


def test_an_organiser_uploads_a_sheet_mends_it_and_runs_it_with_no_phones(venue, tmp_path):
    sheet = tmp_path / "class.csv"
    rows = [
        "Name,Strategy",
        "Wren,Never prepare.",
        "Heron,Prepare if the die is high.",
        "Owl,Pray.",
    ]
    sheet.write_text("\n".join(rows), encoding="utf-8")
    console = venue.console(venue.server.open_room(purpose="competition"))
    console.locator(".upload-entries input").set_input_files(sheet)
    see(console, "Cannot be read: 2")
    listed = console.locator(".entry-row")
    expect(listed.locator("h3")).to_have_text(["Heron", "Owl", "Wren"])
    assert not violations(console)
    click(listed.first, "Mend…")
    see(console, "Did you mean")
    assert not violations(console)
    console.get_by_role("button", name="at least 5").click()
    click(console, "Save the change")
    see(console, "Changed by you: 1")
    click(listed.first, "Drop")
    see(console, "Dropped: 1")
    confirm(console, "Close entries and run…", "Run")
    expect(console.locator(".ranking").first.locator("li .who")).to_have_count(2)
