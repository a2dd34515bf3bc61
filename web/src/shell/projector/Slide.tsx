import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SMALLEST = 0.6;

/** Shrinks the text until nothing overflows: nobody can scroll a projector, and fonts vary. */
function fit(): void {
  const slide = document.querySelector<HTMLElement>(".projector");
  for (let scale = 1; slide && scale >= SMALLEST; scale -= 0.04) {
    slide.style.setProperty("--fit", String(scale));
    if (slide.scrollHeight <= slide.clientHeight || innerHeight > innerWidth) return;
  }
}

/** For a part of the slide that changes by itself. */
export function useRefit(): void {
  useLayoutEffect(fit);
}

export function Slide({ children }: { children: ComponentChildren }) {
  useRefit();
  useLayoutEffect(() => {
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return <div class="projector">{children}</div>;
}
