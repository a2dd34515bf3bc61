/**
 * One polite live region for the page. A region that arrives together with its text is often not
 * read, and a game's screens come and go whole. So a component marks what is worth hearing with
 * `data-news`, holding either the words or nothing to mean its own text, and what is new is
 * repeated here in the order of the page.
 */

/** Changes that come this close together are one announcement. */
const GATHER_MS = 150;

function wordsOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("button, [aria-hidden='true']")) return "";
  const words =
    node.getAttribute("data-news") ||
    node.getAttribute("aria-label") ||
    Array.from(node.childNodes, wordsOf).join("");
  return ` ${words} `;
}

export function announceNews(app: HTMLElement): void {
  const host = document.body.appendChild(document.createElement("div"));
  host.className = "unseen";
  // Closed, so that the page's text is not found twice by whatever searches or translates it.
  const region = host.attachShadow({ mode: "closed" }).appendChild(document.createElement("div"));
  region.setAttribute("aria-live", "polite");

  let known: string[] = [];
  let due = false;
  const announce = () => {
    due = false;
    const all = Array.from(app.querySelectorAll("[data-news]"), (each) =>
      wordsOf(each).replace(/\s+/g, " ").trim(),
    );
    // What has left the screen goes from here too: the phone may have changed hands.
    for (const line of Array.from(region.children))
      if (!all.includes(line.textContent ?? "")) line.remove();
    for (const words of new Set(all))
      if (words && !known.includes(words))
        region.appendChild(document.createElement("p")).textContent = words;
    known = all;
  };
  new MutationObserver(() => {
    if (!due) setTimeout(announce, GATHER_MS);
    due = true;
  }).observe(app, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-news"],
  });
}
