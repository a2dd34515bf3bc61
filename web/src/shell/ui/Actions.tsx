import type { ComponentChildren } from "preact";

const REPEAT_MS = 400;
let lastTap = { screen: "", at: -Infinity };

/**
 * The controls under a player's thumb. `screen` names what they are for: a run of quick taps
 * that began on one screen is not allowed to spill on to the next and decide something there.
 */
export function Actions({ screen, children }: { screen: string; children: ComponentChildren }) {
  const guard = (event: MouseEvent) => {
    const spilled = screen !== lastTap.screen && event.timeStamp - lastTap.at < REPEAT_MS;
    lastTap = { screen: spilled ? lastTap.screen : screen, at: event.timeStamp };
    if (spilled) event.stopPropagation();
  };
  return (
    <div class="actions" onClickCapture={guard}>
      {children}
    </div>
  );
}
