"""What a page is like with axe-core, with large text, by keyboard and through its live region."""

import time
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import SETTLE_SECONDS

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
MOST_TABS = 80

VIOLATIONS = """async (runOnly) => {
  // Higher up, a sticky bar may half cover a button, which axe then takes for a small one.
  scrollTo(0, document.documentElement.scrollHeight);
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], iframes: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary.split("\\n")[1]}`));
}"""

# Text or a control is cut off if it leaves the window sideways, or a box that hides its overflow,
# or its own button. What can be scrolled to inside a box is not.
CUT_OFF = """() => {
  const found = new Set(), root = document.documentElement;
  const check = (owner, box, what) => {
    if (!box.width || !owner.checkVisibility() || owner.closest("[aria-hidden=true], option"))
      return;
    const beyond = (left, right) => box.left < left - 2 || box.right > right + 2;
    const note = () => found.add(`${owner.closest("[class]")?.getAttribute("class")}: ${what}`);
    for (let each = owner; each !== document.body; each = each.parentElement) {
      const { overflowX } = getComputedStyle(each), frame = each.getBoundingClientRect();
      if (overflowX === "auto" && !each.matches(".backdrop")) return;
      if (overflowX !== "hidden" && !each.matches("button")) continue;
      const slack = box.height / 4;
      if (beyond(frame.left, frame.right)) note();
      if (box.top < frame.top - slack || box.bottom > frame.bottom + slack) note();
    }
    if (beyond(0, root.clientWidth)) note();
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const range = document.createRange();
    range.selectNode(text);
    if (text.data.trim()) check(text.parentElement, range.getBoundingClientRect(), text.data);
  }
  for (const control of document.querySelectorAll("a, button, input, select, textarea"))
    check(control, control.getBoundingClientRect(), control.tagName);
  if (root.scrollWidth > root.clientWidth) {
    const wide = [...document.querySelectorAll("[class]")].filter(
      (each) => each.getBoundingClientRect().right > root.clientWidth + 1);
    found.add(`the page scrolls sideways: ${wide.slice(0, 4).map((each) => each.classList)}`);
  }
  return [...found];
}"""

FOCUS = """(target) => {
  const focused = document.activeElement, box = focused.getBoundingClientRect();
  if (focused === document.body) return { reached: false, fault: null };
  const middle = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
  const over = document.elementFromPoint(box.left + box.width / 2, middle);
  const { outlineStyle, stroke, strokeDasharray } = getComputedStyle(focused);
  const drawn = focused instanceof SVGElement && stroke !== "none" && strokeDasharray === "none";
  const fault = !focused.contains(over) ? "covered" : outlineStyle === "none" && !drawn && "unseen";
  return { reached: focused === target, fault: fault ? `${fault}: ${focused.outerHTML}` : null };
}"""

# Notes what is added to the live region, which is in a closed shadow tree.
LISTEN = """
window.heard = [];
const attach = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
  const root = attach.call(this, options);
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.ariaLive === "polite") heard.push(...[...addedNodes].map((n) => n.textContent));
  }).observe(root, { subtree: true, childList: true });
  return root;
};
"""


@cache
def _axe():
    return AXE.read_text(encoding="utf-8") + ";0"


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    return page.evaluate(VIOLATIONS, WCAG_22_AA)


def text_size(page, percent):
    """As the browser's own setting does, which media queries in em follow."""
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
    size = 16 * percent // 100
    page.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size, "fixed": size}})
    root = "getComputedStyle(document.documentElement).fontSize"
    assert page.evaluate(root) == f"{size}px"


def cut_off(page):
    return page.evaluate(CUT_OFF)


def tab_to(page, target):
    """Every stop on the way must show its focus, clear of any bar."""
    expect(target).to_be_enabled()
    if target.evaluate("(target) => target === document.activeElement"):
        return
    for _ in range(MOST_TABS):
        page.keyboard.press("Tab")
        stop = target.evaluate(FOCUS)
        assert stop["fault"] is None
        if stop["reached"]:
            return
    raise AssertionError(f"Tab never reaches {target}")


def press(page, target):
    tab_to(page, target)
    time.sleep(max(0, getattr(page, "tapped_at", 0) + SETTLE_SECONDS - time.monotonic()))
    page.keyboard.press("Enter")
    page.tapped_at = time.monotonic()


def has_focus(page):
    expect(page.locator("#app :focus")).to_have_count(1)


def hear(page, pattern):
    """Wait until this has been announced, and forget it and all before it."""
    page.evaluate(
        """async (pattern) => {
          for (let tries = 0; tries < 600; tries++) {
            const index = heard.findIndex((line) => new RegExp(pattern).test(line));
            if (index >= 0) return void heard.splice(0, index + 1);
            await new Promise((resolve) => setTimeout(resolve, 25));
          }
          throw new Error(`${pattern} is not among ${JSON.stringify(heard)}`);
        }""",
        pattern,
    )
