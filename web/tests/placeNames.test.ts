import { expect, test } from "vitest";
import { bounds, centre } from "../src/games/climecraft/geometry";
import { type Disc, placeNames } from "../src/games/climecraft/placeNames";

const block = (left: number, columns: number) =>
  Array.from({ length: 4 * columns }, (_, at) => ({
    column: left + (at % columns),
    row: Math.floor(at / columns),
  }));
const [WEST, VALLEY, EAST] = [block(0, 3), block(3, 3), block(6, 3)];
const named = (...names: string[]) =>
  placeNames(
    names.map((name) => ({ name, hexes: VALLEY })),
    [...WEST, ...EAST],
    bounds([...WEST, ...EAST], 0),
    13,
  );

test("a name stands between the cities, on two lines if one is too long", () => {
  expect(named("Vale").map(({ lines }) => lines)).toEqual([["Vale"]]);
  const [long] = named("Vale of the Owls");
  expect(long?.lines).toEqual(["Vale of", "the Owls"]);
  expect(Math.abs((long?.at[0] ?? 0) - centre({ column: 4, row: 0 })[0])).toBeLessThan(25);
});

test("a name that would cover a city is left out", () => {
  expect(named("Hippopotamuswatchingcommittee")).toEqual([]);
});

test("names keep clear of each other, and a river's branches are named once", () => {
  const [one, other, ...more] = named("Tipha River", "Owl's Grove", "Tipha River");
  expect(more).toEqual([]);
  expect(Math.abs((one?.at[1] ?? 0) - (other?.at[1] ?? 0))).toBeGreaterThanOrEqual(13);
});

test("a name steps aside for a plan's pin", () => {
  const placed = (...pins: Disc[]) =>
    placeNames([{ name: "Vale", hexes: VALLEY }], [], bounds(VALLEY, 0), 13, pins)[0]?.at ?? [];
  const [x = NaN, y = NaN] = placed();
  const [toX = NaN, toY = NaN] = placed({ x, y, radius: 12 });
  expect(Math.hypot(toX - x, toY - y)).toBeGreaterThanOrEqual(12 + 13 / 2);
});
