import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.6;

/** Shrinks its text until nothing overflows: nobody can scroll a projector, and fonts vary. */
export function Slide({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = () => {
      const slide = box.current;
      for (let scale = 1; slide && scale >= SMALLEST; scale -= 0.04) {
        slide.style.setProperty("--fit", String(scale));
        if (slide.scrollHeight <= slide.clientHeight || innerHeight > innerWidth) return;
      }
    };
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return (
    <div class="projector" ref={box}>
      {children}
    </div>
  );
}
