"""Checking each screen of a walk: nothing may be cut off, with text at 100% or 200%, and in English
it must meet WCAG 2.2 AA as axe-core tests it. One that does not fit leaves its picture."""

import re

from playwright.sync_api import expect

from riskroom.authoring.messages import printed
from riskroom.text.translating import Translator
from tests.support.access import cut_off, text_size, violations
from tests.support.back_row import faults_from_the_back
from tests.support.browser import PROJECTOR, TABLET, click

HERON, OTTER = "Heron of the Mesopotamian Marsh", "<b>Otter</b> from Lower Zambezi"
LONG_NAMES = [
    HERON,
    OTTER,
    "مالك الحزين من أهوار الرافدين",
    "Hippopotamuswatchingcommittee",
    "Ibis",
]


class Audit:
    """Gathers faults, so that one run lists them all, each where it was first seen."""

    def __init__(self, language, folder):
        self.language, self._folder, self._found = language, folder, {}

    def say(self, key, **values):
        return Translator(self.language).message(key, values)

    def printed(self, words):
        return Translator(self.language)(printed(words))

    @property
    def faults(self):
        return [f"{where}: {fault}" for fault, where in self._found.items()]

    def __call__(self, page, name):
        if self.language == "en":
            self._found = dict.fromkeys(violations(page), name) | self._found
        self._fit(page, name)
        if page.viewport_size == PROJECTOR:  # Its text follows its size alone.
            page.set_viewport_size(TABLET)
            self._fit(page, f"{name} at 1024x768")
            page.set_viewport_size(PROJECTOR)
        else:
            text_size(page, 200)
            self._fit(page, f"{name} at 200%")
            text_size(page, 100)

    def _fit(self, page, name):
        if new := [each for each in cut_off(page) if each not in self._found]:
            self._found |= dict.fromkeys(new, name)
            picture = self._folder / (re.sub(r"\W+", "-", name) + ".png")
            page.screenshot(path=picture)

    def from_the_back(self, page, name):
        self._found = dict.fromkeys(faults_from_the_back(page), name) | self._found

    def dialog(self, page, opener):
        click(page, opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        self(page, f"dialog {opener}")
        page.keyboard.press("Escape")
