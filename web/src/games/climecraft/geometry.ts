/** Pointy-topped hexes, with odd rows shifted to the right. */

import type { Hex } from "./generated";

export const RADIUS = 20;
const WIDTH = RADIUS * Math.sqrt(3);

type Point = [x: number, y: number];

export function centre({ column, row }: Hex): Point {
  return [WIDTH * (column + (row % 2) / 2), 1.5 * RADIUS * row];
}

/** Clockwise from the top. */
function corners([x, y]: Point, radius: number): string[] {
  return [0, 1, 2, 3, 4, 5].map((index) => {
    const angle = (Math.PI / 3) * index;
    // Rounded, so that neighbours agree on the corners that they share.
    const at = [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
    return at.map((each) => Math.round(each * 10) / 10).join(" ");
  });
}

export function hexagon(radius = RADIUS): string {
  return `M${corners([0, 0], radius).join("L")}z`;
}

/** The edges that only one of these hexes has. */
export function outline(hexes: Hex[]): string {
  const edges = new Set<string>();
  for (const hex of hexes) {
    corners(centre(hex), RADIUS).forEach((from, index, all) => {
      const to = all[(index + 1) % 6] ?? "";
      if (!edges.delete(`M${to}L${from}`)) edges.add(`M${from}L${to}`);
    });
  }
  return Array.from(edges).join("");
}

/** A smooth line through these hexes. */
export function course(hexes: Hex[]): string {
  const points = hexes.map(centre);
  const steps = points.map(([x, y], index) => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
    return `${index ? "Q" : "M"}${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
  });
  return steps.join("");
}

export function bounds(hexes: Hex[], margin: number) {
  const [xs, ys] = [hexes.map((hex) => centre(hex)[0]), hexes.map((hex) => centre(hex)[1])];
  const [left, top] = [Math.min(...xs) - WIDTH / 2 - margin, Math.min(...ys) - RADIUS - margin];
  const right = Math.max(...xs) + WIDTH / 2 + margin;
  const bottom = Math.max(...ys) + RADIUS + margin;
  return { left, top, width: right - left, height: bottom - top };
}

/** The hex nearest the middle of a group. */
export function heart(hexes: Hex[]): Point {
  const points = hexes.map(centre);
  const mean = (axis: 0 | 1) => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  const distance = ([x, y]: Point) => Math.hypot(x - mean(0), y - mean(1));
  return points.sort((a, b) => distance(a) - distance(b))[0] ?? [0, 0];
}
