/** Pointy-topped hexes, with odd rows shifted to the right. */

import type { Hex as MapHex } from "./generated";

export const RADIUS = 20;
export const WIDTH = RADIUS * Math.sqrt(3);

export type Hex = Pick<MapHex, "column" | "row">;
export type Point = [x: number, y: number];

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

/** All of these hexes, as one path. */
export function shapes(hexes: Hex[]): string {
  return hexes.map((hex) => `M${corners(centre(hex), RADIUS).join("L")}z`).join("");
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

/** The average of these hexes' centres, which may be outside them all. */
export function middle(hexes: Hex[]): Point {
  const points = hexes.map(centre);
  const mean = (axis: 0 | 1) => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/**
 * The corner nearest the middle of a group, among those that most of its hexes share.
 * It can keep clear of the tops of hexes, or of their feet.
 */
export function crossroads(hexes: Hex[], clearOf?: "tops" | "feet"): Point {
  const shared = new Map<string, number>();
  const own = (hex: Hex) =>
    corners(centre(hex), RADIUS).filter((_, index) => clearOf !== (index % 2 ? "feet" : "tops"));
  for (const corner of hexes.flatMap(own)) {
    shared.set(corner, (shared.get(corner) ?? 0) + 1);
  }
  const [across, down] = middle(hexes);
  const [best] = Array.from(shared, ([corner, count]) => {
    const [x = 0, y = 0] = corner.split(" ").map(Number);
    return { x, y, count, distance: Math.hypot(x - across, y - down) };
  }).sort((a, b) => b.count - a.count || a.distance - b.distance);
  return [best?.x ?? 0, best?.y ?? 0];
}

/** Groups as the map's two margins name them: the upper half and the lower, each from the left. */
export function margins<Group>(groups: Group[], hexesIn: (group: Group) => Hex[]): Group[][] {
  const along = (axis: 0 | 1) => (a: Group, b: Group) =>
    middle(hexesIn(a))[axis] - middle(hexesIn(b))[axis];
  const [downwards, half] = [[...groups].sort(along(1)), Math.ceil(groups.length / 2)];
  return [downwards.slice(0, half), downwards.slice(half)].map((row) => row.sort(along(0)));
}
