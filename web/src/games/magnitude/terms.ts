import type { Mate } from "../../generated/api";
import type { SeatProps } from "../../shell/games";
import { useBox } from "../../shell/hooks";
import { type Values, listOf, t } from "../../shell/text";
import type {
  Disaster,
  Everything,
  Glance,
  MagnitudeBox,
  Ministry,
  NationView,
  Strike,
} from "./generated";

export interface Magnitude {
  seatView: NationView;
  tableView: NationView;
  glance: Glance;
  move: Extract<Everything, { kind: string }>;
  box: MagnitudeBox;
}

export const LEVELS = [1, 2, 3];
/** More than so many need smaller pieces, and may not all fit on a phone. */
export const MANY_GOALS = 10;

/** What every part of a table's screens is given. */
export interface Scene {
  view: NationView;
  mates: Mate[];
}

export type PhaseProps = SeatProps<Magnitude> & Scene;

export const boxes = new WeakMap<object, MagnitudeBox>();
export const useCards = () => useBox(boxes);

/** One of this game's messages. */
export function say(key: string, values: Values = {}): string {
  return t(`magnitude.${key}`, values);
}

export function nameOf(cards: Record<string, { name: string }>, id: string | null): string {
  return cards[id ?? ""]?.name ?? "";
}

export function calendar(box: MagnitudeBox, year: number): string {
  return String(box.first_year + Math.max(1, year) - 1);
}

export function hazardsOf(box: MagnitudeBox, nation: string | null): string[] {
  return box.nations[nation ?? ""]?.hazards ?? [];
}

export function latestStrike({ strikes }: NationView): Strike | undefined {
  return strikes[strikes.length - 1];
}

export function isReeling({ phase }: NationView): boolean {
  return phase === "disaster" || phase === "losses";
}

/** The goals that the disaster on show has cost a level, once for each level. */
export function fallenGoals(view: NationView): string[] {
  return (isReeling(view) && latestStrike(view)?.losses) || [];
}

/** The points that a level adds to the one below. */
export function levelWorth({ level_points }: MagnitudeBox, level: number): number {
  return (level_points[level] ?? 0) - (level_points[level - 1] ?? 0);
}

export function levelState(level: number, built: number, lost: number) {
  return level <= built ? "built" : level <= built + lost ? "fallen" : "bare";
}

/** What the messages about a disaster's effect can mention. */
export function effectValues(box: MagnitudeBox, { effect, guard, goal }: Disaster): Values {
  const minister = box.ministers[box.champions[goal ?? ""] ?? -1]?.name ?? "";
  return { effect, guard: nameOf(box.drm, guard), goal: nameOf(box.goals, goal), minister };
}

export function purchases(box: MagnitudeBox, { bought }: Ministry): string {
  return listOf(
    bought.map((each) =>
      each.kind === "buy_drm"
        ? nameOf(box.drm, each.card)
        : say("level_of", { goal: nameOf(box.goals, each.goal), level: each.level }),
    ),
  );
}

/** The seats that are pointing at a card. */
export function pointers(mates: Mate[], card: string): number[] {
  return mates.filter((mate) => mate.points_at === card).map((mate) => mate.seat);
}

export function totals({ strikes }: NationView): { saved: number; lost: number } {
  return {
    saved: strikes.reduce((all, each) => all + each.saved, 0),
    lost: strikes.flatMap((each) => each.losses).length,
  };
}

/** The numbers that the rules in brief, and the facilitator's script, can mention. */
export function scriptValues(view: NationView, box: MagnitudeBox): Values {
  const strike = latestStrike(view);
  const [first = 0, second = 0, third = 0] = box.level_costs;
  const [none = 0, one = 0, two = 0, three = 0] = box.level_points;
  const goals = Object.keys(box.goals).length;
  return {
    ...{ first, second, third, none, one, two, three, goals },
    best: goals * three,
    years: box.years,
    cap: box.savings_cap,
    fundraising: box.fundraising,
    bonus: box.priority_bonus,
    advanced: box.advanced,
    round: view.year,
    last: view.year === box.years,
    nation: nameOf(box.nations, view.nation),
    score: view.score,
    drm: view.drm.length,
    drm_cost: view.drm_cost,
    hit: strike?.hit ?? false,
    at_risk: strike?.at_risk ?? 0,
    lost: strike?.lost ?? 0,
    saved: strike?.saved ?? 0,
    all_lost: totals(view).lost,
    all_saved: totals(view).saved,
  };
}
