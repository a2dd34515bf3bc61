/** Where the names of seas, woods, hills and rivers go: on open country, and never on a city or a pin. */

import { type Hex, type Point, RADIUS, type bounds, centre, middle } from "./geometry";

type Box = ReturnType<typeof bounds>;

export interface PlaceName {
  lines: string[];
  at: Point;
}

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

/** A generous letter's width, in line heights. */
const LETTER = 0.56;
const NUDGES = [0, -0.2, 0.2, -0.45, 0.45, -0.7, 0.7, -0.9, 0.9].map((each) => each * RADIUS);

/** Each name once, as near the middle of its hexes as it fits. One that fits nowhere is left out. */
export function placeNames(
  places: { name: string; hexes: Hex[] }[],
  cities: Hex[],
  frame: Box,
  lineHeight: number,
  pins: Disc[] = [],
): PlaceName[] {
  const built = cities.map(centre);
  const taken: Box[] = [];
  const isFree = (box: Box) =>
    within(box, frame) &&
    !taken.some((other) => meet(box, other)) &&
    pins.every(({ x, y, radius }) => distance(box, [x, y]) >= radius) &&
    built.every((hex) => distance(box, hex) >= 0.9 * RADIUS);
  const named = new Map<string, PlaceName>();
  for (const { name, hexes } of places) {
    if (named.has(name) || !hexes.length) continue;
    const [across, down] = middle(hexes);
    const spots = hexes
      .map(centre)
      .sort(
        (a, b) => Math.hypot(a[0] - across, a[1] - down) - Math.hypot(b[0] - across, b[1] - down),
      )
      .flatMap(([x, y]) => NUDGES.flatMap((dy) => NUDGES.map((dx): Point => [x + dx, y + dy])));
    for (const lines of [[name], halves(name)]) {
      const width = LETTER * lineHeight * Math.max(...lines.map((line) => line.length));
      const height = lineHeight * lines.length;
      const around = ([x, y]: Point) => ({
        left: x - width / 2,
        top: y - height / 2,
        width,
        height,
      });
      const at = spots.find((spot) => isFree(around(spot)));
      if (!at) continue;
      taken.push(around(at));
      named.set(name, { lines, at });
      break;
    }
  }
  return Array.from(named.values());
}

/** Broken at the space nearest its middle. */
function halves(name: string): string[] {
  const off = (at: number) => Math.abs(2 * at + 1 - name.length);
  const spaces = name.split("").flatMap((letter, at) => (letter === " " ? [at] : []));
  const [at] = spaces.sort((a, b) => off(a) - off(b));
  return at === undefined ? [name] : [name.slice(0, at), name.slice(at + 1)];
}

function within(box: Box, frame: Box): boolean {
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  return distance(frame, [box.left, box.top]) + distance(frame, [right, bottom]) === 0;
}

function meet(a: Box, b: Box): boolean {
  const across = a.left < b.left + b.width && b.left < a.left + a.width;
  return across && a.top < b.top + b.height && b.top < a.top + a.height;
}

function distance({ left, top, width, height }: Box, [x, y]: Point): number {
  return Math.hypot(
    Math.max(left - x, 0, x - left - width),
    Math.max(top - y, 0, y - top - height),
  );
}
