/** What phones, the projector and the console all draw of a plan. */

import type { Ink, PlanPin, Served } from "../../generated/api";
import { Path } from "../debrief/Pictured";
import type { PlanMaps } from "../games";
import { translate } from "../text";
import { Icon } from "../ui/Icon";
import "./our-plan.css";

export function Piece({ piece }: { piece: Ink[] }) {
  return (
    <svg class="plan-piece" viewBox="0 0 24 24" aria-hidden="true">
      <Inks piece={piece} />
    </svg>
  );
}

export function Inks({ piece }: { piece: Ink[] }) {
  return (
    <>
      {piece.map((ink, index) => (
        <Path key={index} ink={ink} />
      ))}
    </>
  );
}

export function Pins({ pins }: { pins: PlanPin[] }) {
  return (
    <g class="plan-pins" aria-hidden="true">
      {pins.map(({ site, x, y, radius }, index) => (
        <path key={index} d={`M${site.join(" ")}L${x} ${y}`} stroke-width={radius / 5} />
      ))}
      {pins.map(({ label, colour, x, y, radius }, index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <circle r={radius} fill={colour} stroke-width={radius / 7} />
          <text dy="0.35em" font-size={1.25 * radius}>
            {label}
          </text>
        </g>
      ))}
    </g>
  );
}

export function PinnedMap({ maps, pins }: { maps: PlanMaps | undefined; pins: PlanPin[] }) {
  return maps ? (
    <div class="plan-map">
      <maps.Whole pins={pins}>
        <Pins pins={pins} />
      </maps.Whole>
    </div>
  ) : null;
}

export function ServedList({ rows, ranked }: { rows: Served[]; ranked?: boolean }) {
  return (
    <ol class="plan-served">
      {rows.map(({ name, piece, by, verdict }, index) => (
        <li key={index} class={by.length ? "served" : "unserved"}>
          {ranked ? <b class="plan-number">{index + 1}</b> : <Piece piece={piece} />}
          <span>
            <strong>{translate(name)}</strong>
            <small>{translate(verdict)}</small>
          </span>
          <Icon name={by.length ? "check" : "close"} />
        </li>
      ))}
    </ol>
  );
}
