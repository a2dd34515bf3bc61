import type { Shown } from "../../generated/api";
import { t } from "../text";
import { Chart, isWordy } from "./Chart";
import "./debrief.css";

export function wordsOf({ slide }: Shown, part: string): string {
  return t(`${slide.topic}.${part}`, slide.values);
}

/** How many lines of text a chart stands, so that a short one can be drawn larger. */
function heightOf({ slide: { chart } }: Shown): number {
  if (chart.kind === "lines") return 12;
  const detailed = chart.kind === "grid" && chart.rows.some((row) => row.cells[0]?.detail);
  const across = chart.kind === "bars" ? chart.panels.length : chart.columns.length || 4;
  return Math.max(
    2.5 * across,
    chart.rows.length * (isWordy(chart) ? 2.6 : detailed ? 1.6 : 1) + 1,
  );
}

/** One chart, one finding and one question, as the room sees them. */
export function SlideView({ shown }: { shown: Shown }) {
  const { slide, left_out } = shown;
  const scale = Math.max(0.8, Math.min(1.35, 11 / heightOf(shown)));
  const empty = slide.chart.kind !== "lines" && !slide.chart.rows.length;
  return (
    <div class="debrief-slide" data-slide={slide.id}>
      <header>
        <p>{t(`debrief.part.${slide.part}`)}</p>
        <h1 dir="auto">{wordsOf(shown, "title")}</h1>
      </header>
      {!empty && (
        <figure>
          <div style={{ fontSize: `${scale}em` }}>
            <Chart chart={slide.chart} />
          </div>
          <figcaption>
            {wordsOf(shown, "caption")} {left_out > 0 && t("debrief.left_out", { count: left_out })}
          </figcaption>
        </figure>
      )}
      <div class="words-of-slide stack">
        <p class="finding">{wordsOf(shown, "finding")}</p>
        <p class="question">{wordsOf(shown, "question")}</p>
      </div>
    </div>
  );
}

/** A slide of a player's own story. */
export function StoryCard({ shown }: { shown: Shown }) {
  return (
    <section class="card stack story-card" data-slide={shown.slide.id}>
      <h2>{wordsOf(shown, "title")}</h2>
      <p>{wordsOf(shown, "finding")}</p>
      <Chart chart={shown.slide.chart} narrow />
      <p class="muted">{wordsOf(shown, "caption")}</p>
    </section>
  );
}
