/** The maps on which a table sites its plan. */

import { useMemo, useState } from "preact/hooks";
import type { PickerProps, PlanMaps } from "../../shell/games";
import { SiteMap, hexesOf } from "./Map";
import { Framed, frameOf, lettered, letteringOf } from "./Region";
import { RADIUS } from "./geometry";
import { type Disc, placeNames } from "./placeNames";
import { say, useCards } from "./terms";

export const Whole: PlanMaps["Whole"] = ({ pins, children }) => (
  <Framed box={useCards()} seatsOf={() => []} pins={pins}>
    <DistrictNames pins={pins} />
    {children}
  </Framed>
);

/** A margin cannot name a district in the middle of a town. These lie between rows, off the sites. */
function DistrictNames({ pins }: { pins: Disc[] }) {
  const box = useCards();
  return useMemo(() => {
    if (!box.real) return null;
    const size = letteringOf(box);
    const districts = box.cities.map(({ name, hexes }) => ({ name, hexes: hexesOf(box, hexes) }));
    const down = 0.75 * RADIUS;
    const inTheWay = pins.map((pin) => ({ ...pin, y: pin.y - down }));
    return (
      <g
        class="cc-district-names"
        font-size={size}
        stroke-width={size / 4}
        transform={`translate(0 ${down})`}
      >
        {lettered(placeNames(districts, [], frameOf(box), size, inTheWay), size)}
      </g>
    );
  }, [box, pins]);
}

/** One city at a time, so that its hexes are large enough to tap. */
export function Picker({ sites, chosen, choose, label, marks, children }: PickerProps) {
  const box = useCards();
  const open = new Set(sites);
  const cities = box.cities.filter((city) => city.hexes.some((hex) => open.has(hex)));
  const [shown, show] = useState(chosen === null ? undefined : box.hexes[chosen]?.city);
  const city = cities.find(({ id }) => id === shown) ?? cities[0];
  if (!city) return null;
  const lit = city.hexes.filter((hex) => open.has(hex));
  return (
    <>
      <label class="field">
        <select
          aria-label={say("our_plan.city")}
          value={city.id}
          onChange={(event) => show(event.currentTarget.value)}
        >
          {cities.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <SiteMap {...{ city, lit, chosen, choose }} label={(hex) => label(hex.id)}>
        <g aria-hidden="true">{lit.map(marks)}</g>
        {children}
      </SiteMap>
    </>
  );
}
