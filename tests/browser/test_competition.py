from playwright.sync_api import expect

from riskroom.games.predictions import contest
from tests.support.browser import button, click, confirm, overflows, see


def entering(venue, code, name):
    phone = venue.device(f"?room={code}")
    phone.get_by_label("Your name").fill(name)
    click(phone, "Join")
    see(phone, "Understood as")
    return phone


def test_a_class_writes_tries_and_submits_entries_and_sees_both_rankings(venue, tmp_path):
    console = venue.console()
    click(console, "Strategy competition")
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
    box.fill("Bid 1 for DRR.\nIf the forcast is 6, prepare.")
    see(typing, 'did you mean "forecast"')
    see(typing, "Line 2")
    expect(button(typing, "Submit")).to_be_disabled()
    box.fill("If the round is 11, prepare.")
    see(typing, "this rule never fires")
    click(typing, "Submit")
    see(typing, "Submitted.")
    box.fill("Never prepare.")
    click(typing, "Submit again")
    see(typing, "Submitted.")

    see(projector, "2 entries are in")
    see(console, "2 of 2 have submitted")
    confirm(console, "Close entries and run…", "Run")
    see(projector, "2 entries, 200,000 games")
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
    expect(report.locator("figure svg")).to_have_count(4)
    confirm(console, "Reopen entries…", "Reopen")
    expect(box).to_have_value("Never prepare.")


def test_every_condition_in_the_menus_is_one_that_entries_can_use(venue):
    code = venue.server.open_room(purpose="competition")
    phone = entering(venue, code, "Heron")
    menu, meanings = phone.get_by_label("If", exact=True), set()
    count = menu.locator("option").count()
    for index in range(count):
        menu.select_option(index=index)
        click(phone, "Typing")
        meanings.add(contest.read(phone.get_by_label("Your strategy").input_value()))
        click(phone, "Menus")
    assert len(meanings) == count > 10
