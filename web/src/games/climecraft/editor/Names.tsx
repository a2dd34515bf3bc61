/** Naming districts and waters. A name is pinned to a spot, and goes to whatever is drawn there. */

import { useState } from "preact/hooks";
import type { MapEditOrder } from "../../../generated/api";
import type { MapEditorProps } from "../../../shell/games";
import { hexesOf } from "../Map";
import type { RealMap } from "../generated";
import { SeatMark } from "../pieces";
import { type ClimeCraft, say } from "../terms";
import { hexUnder, innermost, keyOf, pinOf } from "./earth";

type Props = MapEditorProps<ClimeCraft> & { real: RealMap };

export function Names({ box, real, edits, setEdits, unsettled, redrawing }: Props) {
  const setting = (brush: MapEditOrder["brush"], ids: number[]) => {
    const hexes = hexesOf(box, ids);
    const keys = hexes.map(keyOf);
    const isOwn = (edit: MapEditOrder) =>
      edit.brush === brush && keys.includes(keyOf(hexUnder(real, edit)));
    const set = (value: string) => {
      const edit = { brush, value, ...pinOf(real, innermost(hexes)) };
      setEdits([...edits.filter((each) => !isOwn(each)), edit], `${brush} ${ids[0]}`);
    };
    return { set, asked: unsettled.filter(isOwn).pop()?.value };
  };
  const seas = box.places.filter(({ kind, hexes }) => kind === "sea" && hexes.length);
  return (
    <fieldset class="stack" disabled={redrawing}>
      {box.cities.map((city, seat) => {
        const hills = setting("mountains", city.hexes);
        const near = hills.asked === undefined ? city.mountains : Boolean(hills.asked);
        return (
          <div key={city.id} class="cc-named">
            <SeatMark seat={seat} />
            <Name
              label={say("console.mapping.name", { number: seat + 1 })}
              name={city.name}
              {...setting("name", city.hexes)}
            />
            <label>
              <input type="checkbox" checked={near} onChange={() => hills.set(near ? "" : "yes")} />{" "}
              {say("console.editing.mountains")}
            </label>
          </div>
        );
      })}
      {box.rivers.map(({ id, name, path }, index) => (
        <Name
          key={id}
          label={say("console.mapping.river_name", { number: index + 1 })}
          name={name}
          shown
          {...setting("river_name", path.length > 2 ? path.slice(1, -1) : path.slice(0, 1))}
        />
      ))}
      {seas.slice(0, 1).map(({ id, name, hexes }) => (
        <Name
          key={id}
          label={say("console.mapping.sea_name")}
          name={name}
          shown
          {...setting("sea_name", hexes)}
        />
      ))}
    </fieldset>
  );
}

interface NameProps {
  label: string;
  /** Whether the label is. */
  shown?: boolean;
  name: string;
  /** What has been typed, and is not yet on the map. */
  asked?: string;
  set: (name: string) => void;
}

function Name({ label, shown, name, asked, set }: NameProps) {
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    setTyped(text);
    set(text);
  };
  return (
    <label class="field">
      <span class={shown ? "" : "unseen"}>{label}</span>
      <input
        value={typed ?? asked ?? name}
        maxLength={80}
        dir="auto"
        autocomplete="off"
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
