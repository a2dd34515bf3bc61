import { Drawing } from "../../shell/ui/Icon";
import type { MagnitudeBox } from "./generated";
import { LEVELS, nameOf, say, useCards } from "./terms";

const STAR = "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z";

/** Line drawings on a 24 by 24 grid, by the id of a goal or hazard. An edition's own get a star. */
const DRAWINGS: Record<string, string> = {
  poverty:
    "M12 22V8m0 0q-3-3 0-6 3 3 0 6zm0 5q-5 0-5-5 5 0 5 5zm0 0q5 0 5-5-5 0-5 5zm0 5.5q-5 0-5-5 5 0 5 5zm0 0q5 0 5-5-5 0-5 5z",
  education: "M12 6q-4-3-9-1v14q5-2 9 1 4-3 9-1V5q-5-2-9 1zm0 0v14",
  gender: "M12 3v17m-4 0h8M5 6h14M5 6l-3 7q3 3 6 0zm14 0l-3 7q3 3 6 0z",
  children: "M20 3l-1 9-10 3 2-10zm0 0L9 15m2-10l8 7M9 15q-4 0-3 3t-3 3",
  mothers: "M12 21Q2 14 3 8c1-5 7-5 9-1 2-4 8-4 9 1q1 6-9 13zm0-10a2 2 0 100 4 2 2 0 000-4z",
  diseases: "M14 5l5 5-9 9H5v-5zm2.5 2.5L20 4m-2-2l4 4M5 19l-3 3m9-14l2 2m-5 1l2 2",
  environment: "M12 22v-9m0 4l3-3M8 17a5 5 0 01-2-9 6 6 0 0112 0 5 5 0 01-2 9",
  partnership: "M8 6a6 6 0 100 12A6 6 0 008 6zm8 0a6 6 0 100 12 6 6 0 000-12z",
  hunger: "M12 8C6 4 2 9 4 15s5 7 8 6c3 1 6 0 8-6s-2-11-8-7zm0 0q0-4 4-6",
  health:
    "M4 3v6a4.5 4.5 0 009 0V3M8.5 13.5V16a5 5 0 0010 0v-2m0-5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  water: "M3 8h11q6 0 6 6h-4q0-2-2-2H3m7-4V4M7 4h6m5 13q-3 5 0 5t0-5z",
  energy: "M9 18v-2a7 7 0 116 0v2zm1 3.5h4M12 18v-7",
  work: "M3 8h18v12H3zm6 0V4h6v4M3 13h18m-9-1v3",
  industry: "M3 21V4h4v9l7-4v4l7-4v12zm8-4h1m4 0h1",
  equality: "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
  cities: "M5 3h14v15H5zm0 9h14M5 6h14M8 15h.1M16 15h.1M7 18v3m10-3v3",
  consumption: "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15m-8 4v7m4-7v7",
  climate: "M9 14V4.5a2.5 2.5 0 015 0V14a4.5 4.5 0 11-5 0zm2.5-5v9M17 5h3m-3 4h3",
  oceans: "M3 17h18l-3 4H6zm9 0V2l8 12h-8m-3-8l-5 8h5",
  land: "M6 18C2 8 10 4 21 3c0 11-5 19-15 15zm-3 3L15 9",
  peace: "M3 9l9-6 9 6zm0 12h18M6 12v6m6-6v6m6-6v6",
  landslide: "M2 21V4l6 3 2 7 5 3 2 4zM14 5l3 1-1 3-3-1zm5 7l3 1-1 3-3-1z",
  heat: "M12 8a4 4 0 100 8 4 4 0 000-8zm0-6v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10l2 2M5 19l2-2M17 7l2-2",
  wildfire: "M12 2q1 5 5 9a6.5 6.5 0 11-10.5 0l2.5 2q-1-6 3-11z",
  volcano: "M2 21l7-11h6l7 11zm5-7l3 2 2-2 2 2 3-2M12 7V2M8 7L6 4m10 3l2-3",
  epidemic:
    "M12 6a6 6 0 100 12 6 6 0 000-12zm0-4v4m0 12v4M2 12h4m12 0h4M5 5l3 3m8 8l3 3M5 19l3-3m8-8l3-3m-9 6h.1m4 2h.1",
  other: "M12 3l10 18H2zm0 7v5m0 3h.1",
  flood: "M4 9l8-6 8 6M6 8v5m12-5v5M2 16q2.5-2.5 5 0t5 0 5 0 5 0M2 21q2.5-2.5 5 0t5 0 5 0 5 0",
  tsunami: "M2 17C5 15 5 4 14 4q5 0 6 5-5-2-6 2t8 6M2 21.5q2.5-2 5 0t5 0 5 0 5 0",
  earthquake: "M2 21h20M5 21V10l7-7 7 7v11M12 3l-1.5 6 3.5 3-4 4 2 5",
  drought:
    "M12 5a3 3 0 100 6 3 3 0 000-6zm0-4v1M5 8h1m12 0h1M7 3l.7.7M17 3l-.7.7M2 15h20M7 15l2 3-2 4m9-7l-2 3 3 4",
  hurricane:
    "M12 10a2 2 0 100 4 2 2 0 000-4zM18 2.5Q6 3 6 12a6 6 0 006 6q-2 3-6 3.5 12-.5 12-9.5a6 6 0 00-6-6q2-3 6-3.5z",
  shield: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5z",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zm0 0q-8 9 0 18 8-9 0-18zM3 12h18",
  pointer: "M9 13V4a1.5 1.5 0 013 0v6l6 1q2 .5 2 3l-1 7H9l-5-6q1-3 5 1z",
};

const COLOURS = "#a8651b #1f6fa8 #8a3f9c #c2491d #b8356b #0d7d85 #39802f #4a54b0 #7a6a12 #5d6b70";
const MINISTER_COLOURS = ["#1f6fa8", "#a8651b", "#b8356b", "#39802f"];
const NO_MINISTER = "#5d6b70";

export function drawing(id: string): string {
  return DRAWINGS[id] ?? STAR;
}

export function colourAt(index: number): string {
  return COLOURS.split(" ")[index] ?? "";
}

export function colourOf(box: MagnitudeBox, goal: string): string {
  return box.by_minister
    ? (MINISTER_COLOURS[box.champions[goal] ?? -1] ?? NO_MINISTER)
    : colourAt(Object.keys(box.goals).indexOf(goal));
}

export function Glyph({ id }: { id: string }) {
  return <Drawing path={drawing(id)} />;
}

export function GoalMark({ goal }: { goal: string }) {
  return (
    <span class="goal-mark" style={{ background: colourOf(useCards(), goal) }}>
      <Glyph id={goal} />
    </span>
  );
}

export function Coin({ amount }: { amount: number }) {
  return (
    <span class="coin" role="img" aria-label={say("money", { count: amount })}>
      {amount}
    </span>
  );
}

export function Pips({ level }: { level: number }) {
  return (
    <span class="pips" role="img" aria-label={say("level", { level })}>
      {LEVELS.map((each) => (
        <i key={each} class={each <= level ? "built" : ""} />
      ))}
    </span>
  );
}

export function Hazard({ id }: { id: string }) {
  return (
    <span class="hazard-name">
      <Glyph id={id} /> {nameOf(useCards().hazards, id)}
    </span>
  );
}

/** The mark on a card that ministers are pointing at. */
export function Pointers({ seats }: { seats: number[] }) {
  const { ministers } = useCards();
  return seats.length ? (
    <span class="pointers">
      <Glyph id="pointer" />
      {seats.map((seat) => ministers[seat]?.name).join(" · ")}
    </span>
  ) : null;
}
