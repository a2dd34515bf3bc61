"""Playing ClimeCraft in a browser."""

import re

from playwright.sync_api import expect

from tests.support.browser import button, click, tap


def open_table(venue, seats, **settings):
    plain = {"game": "climecraft", "preset": "fair", "teams": 1, "pace": "players"}
    return venue.server.open_room(team_size=seats, **plain | settings)


def cards(page):
    return page.locator("button.cc-card")


def purse(page):
    return page.locator(".cc-status .cc-chip")


def offer(page, *steps):
    for step in steps:
        click(page, step)
    tap(page, re.compile("^Offer "))


def build(page, index, site=0):
    """Play a card of the hand on one of its sites, by way of the bank if need be."""
    count = cards(page).count()
    cards(page).nth(index).click()
    expect(button(page, "Back")).to_be_visible()
    if page.locator(".cc-site.lit").count():
        page.locator(".cc-site.lit").nth(site).click()
    if button(page, re.compile("^Give the bank")).count():
        tap(page, re.compile("^Give the bank"))
    tap(page, re.compile("^Build here|^Play this card"))
    expect(cards(page)).to_have_count(count - 1)


def end_turn(page, view, discard):
    tap(page, "End turn")
    dead = [card.number for card in view.hand if card.obstacle == "no_site"]
    for number in discard:
        if number not in dead:
            cards(page).filter(has_text=view.box.cards[number].name).first.click()
    if discard:
        tap(page, re.compile("^Discard"))
