import type { TriggerFindings } from "../../generated/api";
import { t, translate } from "../text";

/** Up to this height, a bar is drawn as blocks that can be counted. */
const MOST_BLOCKS = 20;

/** The levels of a record, and the one that is shown. */
export interface Sliding {
  found: TriggerFindings;
  at: number;
  set: (at: number) => void;
}

export function levelAt({ found, at }: Pick<Sliding, "found" | "at">) {
  return found.levels.find((each) => each.at === at) ?? found.levels[0];
}

interface Props extends Sliding {
  /** A bar for each level, above the line and below it. */
  above: number[];
  below?: number[];
  captions: string[];
  /** Cases lie between levels. Costs and votes belong to the levels themselves. */
  kind: "cases" | "costs" | "votes";
}

/** A chart whose axis is the slider. To the right of its line, we act. */
export function Slider({ found, at, set, above, below, captions, kind }: Props) {
  const { levels } = found;
  const chosen = Math.max(
    0,
    levels.findIndex((each) => each.at === at),
  );
  const most = Math.max(...above, ...(below ?? []), kind === "costs" ? 0 : 2) || 1;
  const countable = kind !== "costs" && most <= MOST_BLOCKS;
  const share = (steps: number) => `${(100 * steps) / levels.length}%`;
  const look = (index: number) => {
    if (kind === "cases") return index < chosen ? "waited" : "acted";
    return kind === "costs" && levels[index]?.at === found.cheapest ? "cheapest" : "";
  };
  const bars = (values: number[], side: string, caption?: string) => (
    <div class={`early-bars ${side}`} aria-hidden="true">
      {values.map((value, index) => (
        <span key={index} class={look(index)}>
          {value > 0 && (
            <i
              class={countable ? "blocks" : ""}
              style={{ height: `${(100 * value) / most}%`, backgroundSize: `100% ${100 / value}%` }}
            />
          )}
        </span>
      ))}
      <small>{caption}</small>
    </div>
  );
  const [first, level, last] = [levels[0], levels[chosen], levels[levels.length - 1]];
  return (
    <div class={`early-slider of-${kind}`} dir="ltr">
      <div class="early-plot">
        {bars(above, "above", captions[0])}
        {below && bars(below, "below", captions[1])}
        <b style={{ left: share(chosen) }} />
      </div>
      <div class="early-track" style={{ width: share(levels.length - 1) }}>
        <input
          type="range"
          max={levels.length - 1}
          value={chosen}
          aria-label={t("early.level")}
          aria-valuetext={level && translate(level.label)}
          onInput={({ currentTarget }) => set(levels[currentTarget.valueAsNumber]?.at ?? at)}
        />
      </div>
      <div class="early-ends">
        <small>
          <bdi>{first && translate(first.label)}</bdi>
          {found.prices && <bdi>{t("early.more_often")}</bdi>}
        </small>
        <small>
          <bdi>{last && translate(last.label)}</bdi>
          {found.prices && <bdi>{t("early.less_often")}</bdi>}
        </small>
      </div>
    </div>
  );
}
