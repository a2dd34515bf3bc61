/** The map as it will be played. With a brush, its hexes are painted by pointer or by keyboard. */

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Land, at, hexesOf } from "../Map";
import { BEARINGS, Bearings } from "../RealMap";
import { Pins, letteringOf } from "../Region";
import { zoneLook } from "../drawings";
import type { ClimeCraftBox, RealMap } from "../generated";
import {
  type Hex,
  type Point,
  RADIUS,
  bounds,
  centre,
  hexagon,
  outline,
  shapes,
} from "../geometry";
import { seatColour } from "../pieces";
import { byId, say } from "../terms";
import { ARROWS, hexAt, keyOf, pointed } from "./earth";

interface Props {
  box: ClimeCraftBox;
  real: RealMap;
  /** Painted, and not yet in the box. */
  wet: Hex[];
  paint?: (hexes: Hex[]) => void;
}

export function Canvas({ box, real, wet, paint }: Props) {
  const [wanted, setCursor] = useState<Hex>({ column: box.columns >> 1, row: box.rows >> 1 });
  const [stroke, setStroke] = useState<Hex[]>([]);
  const pen = useRef<{ at: Point; hexes: Hex[] }>();
  const within = ({ column, row }: Hex) => ({
    column: Math.min(Math.max(column, 0), box.columns - 1),
    row: Math.min(Math.max(row, 0), box.rows - 1),
  });
  const cursor = within(wanted);
  const drawTo = (event: JSX.TargetedPointerEvent<SVGSVGElement>) => {
    const to = pointed(event.currentTarget, event);
    setCursor(hexAt(to));
    if (!pen.current) return;
    const { at: from, hexes } = pen.current;
    // A quick hand skips hexes.
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / (0.8 * RADIUS)) || 1;
    for (let step = 1; step <= steps; step++) {
      const along = (axis: 0 | 1) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      const point: Point = [along(0), along(1)];
      const hex = hexAt(point);
      const [x, y] = centre(hex);
      const grazed = hexes.length && Math.hypot(x - point[0], y - point[1]) > 0.85 * RADIUS;
      const fresh = !hexes.some((each) => keyOf(each) === keyOf(hex));
      if (fresh && !grazed && keyOf(within(hex)) === keyOf(hex)) hexes.push(hex);
    }
    pen.current.at = to;
    setStroke([...hexes]);
  };
  const lift = () => {
    pen.current = undefined;
    setStroke([]);
  };
  const handlers: JSX.SVGAttributes<SVGSVGElement> = {
    onPointerDown(event) {
      if (event.button) return;
      pen.current = { at: pointed(event.currentTarget, event), hexes: [] };
      event.currentTarget.setPointerCapture(event.pointerId);
      drawTo(event);
    },
    onPointerMove: drawTo,
    onPointerUp() {
      if (pen.current?.hexes.length) paint?.(pen.current.hexes);
      lift();
    },
    onPointerCancel: lift,
    onKeyDown(event) {
      const arrow = ARROWS[event.key];
      if (arrow)
        setCursor(within({ column: cursor.column + arrow[0], row: cursor.row + arrow[1] }));
      else if ([" ", "Enter"].includes(event.key)) paint?.([cursor]);
      else return;
      event.preventDefault();
    },
  };
  const size = letteringOf(box);
  const ends = [0, 1].map((row) => ({ column: box.columns - 1, row }));
  const { left, top, width, height } = bounds([{ column: 0, row: box.rows - 1 }, ...ends], 3);
  const tall = height + BEARINGS * size;
  return (
    <>
      <svg
        class={paint ? "cc-sheet cc-canvas painting" : "cc-sheet cc-canvas"}
        viewBox={`${left} ${top} ${width} ${tall}`}
        role={paint ? "application" : "img"}
        aria-label={say(paint ? "console.mapping.canvas" : "map.region")}
        tabindex={paint ? 0 : undefined}
        {...(paint && handlers)}
      >
        <Land box={box} labelled />
        <Signs box={box} />
        <Bearings real={real} x={left + 3} y={top + tall} size={size} />
        <path class="cc-wet" d={shapes([...wet, ...stroke])} />
        {paint && <path class="cc-cursor" d={hexagon()} transform={at(cursor)} />}
      </svg>
      {paint && <p role="status">{described(box, cursor)}</p>}
    </>
  );
}

/** What play leaves out: the country's zones, the coast, and which way the water goes. */
function Signs({ box }: { box: ClimeCraftBox }) {
  return useMemo(() => {
    const arrows = box.rivers.flatMap(({ path }) =>
      hexesOf(box, path).flatMap((hex, index, all) => {
        const next = all[index + 1];
        if (!next || index % 2) return [];
        const [[x, y], [toX, toY]] = [centre(hex), centre(next)];
        const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
        return [`translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${angle})`];
      }),
    );
    return (
      <g aria-hidden="true">
        {box.hexes.map((hex) => (
          <g key={hex.id} transform={at(hex)}>
            {hex.coastal && <path class="cc-coast" d={hexagon(RADIUS - 3.5)} />}
            {hex.city === null && (
              <text class="cc-lcz" y="15" fill="#fff">
                {zoneLook(byId(box.zones, hex.zone).lcz).label}
              </text>
            )}
          </g>
        ))}
        {box.cities.map((city, seat) => (
          <path
            key={city.id}
            class="cc-owned"
            stroke={seatColour(seat)}
            d={outline(hexesOf(box, city.hexes))}
          />
        ))}
        {arrows.map((place, index) => (
          <path key={index} class="cc-flow" d="M-4-5l9 5-9 5z" transform={place} />
        ))}
        {box.cities.map((city, seat) => (
          <Pins key={city.id} box={box} city={city} seats={[seat]} clearOf="feet" />
        ))}
      </g>
    );
  }, [box]);
}

function described(box: ClimeCraftBox, { column, row }: Hex): string {
  const hex = box.hexes.find((each) => each.column === column && each.row === row);
  const owner = [...box.cities, ...box.places].find(({ hexes }) => hex && hexes.includes(hex.id));
  return say("console.mapping.hex", {
    row: row + 1,
    column: column + 1,
    zone: hex ? byId(box.zones, hex.zone).name : say("console.mapping.no_hex"),
    owner: owner?.name ?? say("console.mapping.no_district"),
    river: hex?.river ?? false,
    coastal: hex?.coastal ?? false,
  });
}
