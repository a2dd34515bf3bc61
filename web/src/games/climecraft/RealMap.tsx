/** What the map of a real place has besides hexes: its source beneath, a scale bar and north. */

import { useId } from "preact/hooks";
import { zoneLook } from "./drawings";
import type { MapLayer, RealMap } from "./generated";
import { type Hex, RADIUS, WIDTH, shapes } from "./geometry";
import { say } from "./terms";
import "./real.css";

export function Layers({ layers }: { layers: MapLayer[] }) {
  return (
    <g shape-rendering="crispEdges">
      {layers.map(({ lcz, path }) => (
        <path key={lcz} d={path} fill={zoneLook(lcz).colour} />
      ))}
    </g>
  );
}

/** Only beneath these hexes. */
export function SourceMap({ real, hexes }: { real: RealMap; hexes: Hex[] }) {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={shapes(hexes)} />
      </clipPath>
      <g clip-path={`url(#${id})`}>
        <g transform={`translate(${-WIDTH / 2} ${-RADIUS}) scale(${WIDTH / real.per_hex})`}>
          <Layers layers={real.layers} />
        </g>
      </g>
    </>
  );
}

/** The height of `Bearings`, in the size of its lettering. */
export const BEARINGS = 1.7;

/** It stands on this point, and goes to the right of it. */
export function Bearings(props: { real: RealMap; x: number; y: number; size: number }) {
  const { real, x, y, size } = props;
  const [metres, unit] = [real.bar_metres, size / 10];
  const bar = ((metres / real.hex_metres) * WIDTH) / unit;
  const length = say(metres < 1000 ? "map.m" : "map.km", {
    count: metres < 1000 ? metres : metres / 1000,
  });
  const north = say("map.north");
  const start = 24 + 6 * north.length;
  return (
    <g class="cc-bearings" transform={`translate(${x} ${y}) scale(${unit})`}>
      <rect y="-16" width={start + bar + 12 + 6 * length.length} height="15" rx="4" />
      <path d="M8-14l4 11-4-3-4 3z" />
      <text x={16 + 3 * north.length} y="-5">
        {north}
      </text>
      <path class="cc-bar" d={`M${start}-11v5h${bar}v-5`} />
      <text x={start + bar + 6 + 3 * length.length} y="-5">
        {length}
      </text>
    </g>
  );
}
