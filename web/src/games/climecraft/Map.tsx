import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { drawing, zoneLook } from "./drawings";
import type { Built, City, ClimeCraftBox, Hex, PublicView } from "./generated";
import { RADIUS, bounds, centre, course, heart, hexagon, outline } from "./geometry";
import { byId, cardOf, say, useCards } from "./terms";
import "./map.css";

/** Where a hex's pieces stand. The last place counts any that do not fit. */
const PLACES = [
  [-9.5, 5],
  [9.5, 5],
  [0, 11],
  [-9.5, -6],
  [9.5, -6],
  [0, 0],
];

export function hexesOf(box: ClimeCraftBox, ids: number[]): Hex[] {
  return ids.map((id) => box.hexes[id] as Hex);
}

export function builtOn(view: PublicView, hex: number): Built[] {
  return view.players.flatMap((player) => player.built.filter((built) => built.hex === hex));
}

/** The whole region. `marked` cities are picked out, and `struck` ones hatched. */
export function Region(props: { view: PublicView; marked?: string[]; struck?: string[] }) {
  const { view, marked = [], struck = [] } = props;
  const box = useCards();
  const frame = bounds(box.hexes, 3);
  const scale = Math.max(1, frame.width / 580); // Names stay legible on a larger map.
  return (
    <Sheet frame={frame} label={say("map.region")} role="img">
      <Land box={box} />
      {box.cities
        .filter((city) => struck.includes(city.id))
        .flatMap((city) => hexesOf(box, city.hexes))
        .map((hex) => (
          <path key={hex.id} class="cc-struck" d={hexagon()} transform={at(hex)} />
        ))}
      {marked.map((id) => (
        <path key={id} class="cc-marked" d={outline(hexesOf(box, byId(box.cities, id).hexes))} />
      ))}
      <Pieces view={view} hexes={box.hexes} />
      <Names box={box} marked={marked} scale={scale} />
    </Sheet>
  );
}

/** The region before any game, outside a room. */
export function Atlas({ box }: { box: ClimeCraftBox }) {
  const frame = bounds(box.hexes, 10);
  return (
    <Sheet frame={frame} label={say("map.region")} role="img">
      <Land box={box} />
      <Names box={box} marked={[]} scale={Math.max(1, frame.width / 580)} />
    </Sheet>
  );
}

interface CityProps {
  view: PublicView;
  city: City;
  /** With none, any hex can be chosen. */
  lit?: number[];
  chosen: number | null;
  choose: (hex: number) => void;
}

/** One city, large enough to tap. */
export function CityMap({ view, city, lit, chosen, choose }: CityProps) {
  const box = useCards();
  const hexes = hexesOf(box, city.hexes);
  const open = lit ?? city.hexes;
  const sites = hexesOf(box, open);
  const stop = chosen !== null && open.includes(chosen) ? chosen : open[0];
  const onKeyDown = (event: KeyboardEvent, from: Hex) => {
    const to = [" ", "Enter"].includes(event.key) ? from : towards(sites, from, event.key);
    if (!to) return;
    event.preventDefault();
    choose(to.id);
    const map = (event.currentTarget as Element).parentNode;
    map?.querySelectorAll<SVGElement>(".cc-site")[sites.indexOf(to)]?.focus();
  };
  return (
    <Sheet frame={bounds(hexes, 4)} label={city.name} role="radiogroup">
      <Land box={box} />
      {box.hexes
        .filter((hex) => !open.includes(hex.id))
        .map((hex) => (
          <path key={hex.id} class="cc-veil" d={hexagon()} transform={at(hex)} />
        ))}
      <Pieces view={view} hexes={hexes} />
      {sites.map((hex, index) => (
        <path
          key={hex.id}
          class={lit ? "cc-site lit" : "cc-site"}
          d={hexagon(RADIUS - 2)}
          transform={at(hex)}
          role="radio"
          tabindex={hex.id === stop ? 0 : -1}
          aria-posinset={index + 1}
          aria-setsize={sites.length}
          aria-checked={hex.id === chosen}
          aria-label={describe(box, view, hex)}
          onClick={() => choose(hex.id)}
          onKeyDown={(event) => onKeyDown(event, hex)}
        />
      ))}
    </Sheet>
  );
}

/** Left and right go through every site in turn. Up and down go to the nearest that way. */
function towards(sites: Hex[], from: Hex, key: string): Hex | undefined {
  const along = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (along) return sites[(sites.indexOf(from) + along + sites.length) % sites.length];
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!down) return undefined;
  const [x, y] = centre(from);
  const distance = (hex: Hex) => Math.hypot(centre(hex)[0] - x, centre(hex)[1] - y);
  const beyond = sites.filter((hex) => down * (centre(hex)[1] - y) > 1);
  return beyond.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}

export function describe(box: ClimeCraftBox, view: PublicView, hex: Hex): string {
  const { river, coastal, capacity } = hex;
  const [zone, used] = [byId(box.zones, hex.zone).name, view.used[hex.id] ?? 0];
  return say("map.hex", { zone, river, coastal, used, capacity });
}

/** A zone as a key shows it. */
export function Swatch({ lcz }: { lcz: number }) {
  return (
    <svg class="cc-swatch" viewBox="-20 -21 40 42" aria-hidden="true">
      <Tile lcz={lcz} labelled />
    </svg>
  );
}

function at(hex: Hex): string {
  return `translate(${centre(hex).join(" ")})`;
}

interface SheetProps {
  frame: ReturnType<typeof bounds>;
  label: string;
  role: "img" | "radiogroup";
  children: ComponentChildren;
}

function Sheet({ frame: { left, top, width, height }, label, role, children }: SheetProps) {
  return (
    <svg
      class={role === "img" ? "cc-map" : "cc-map cc-city"}
      viewBox={`${left} ${top} ${width} ${height}`}
      role={role}
      aria-label={label}
    >
      <pattern id="cc-hatch" width="7" height="7" patternUnits="userSpaceOnUse">
        <path d="M-1 1l2-2M0 7l7-7M6 8l2-2" stroke="#0e2a34" stroke-width="2.6" />
      </pattern>
      {children}
    </svg>
  );
}

function Tile({ lcz, labelled }: { lcz: number; labelled: boolean }) {
  const { label, colour, silhouette, ink } = zoneLook(lcz);
  return (
    <>
      <path class="cc-hex" d={hexagon()} fill={colour} />
      <path
        d={silhouette}
        fill={ink}
        opacity={labelled ? 0.85 : 0.4}
        transform="translate(-12 -12)"
      />
      {labelled && (
        <text class="cc-lcz" y="15" fill={ink}>
          {label}
        </text>
      )}
    </>
  );
}

function topOf(hexes: Hex[]): [number, number] {
  const { left, top, width } = bounds(hexes, 0);
  return [left + width / 2, top];
}

/** Like a real town's districts, which need their names inside them and stronger borders. */
function isIrregular(box: ClimeCraftBox): boolean {
  return box.cities.some((city) => {
    const own = hexesOf(box, city.hexes);
    const [across, down] = topOf(own);
    return own.map(centre).every(([x, y]) => Math.hypot(x - across, y - down) > 1.6 * RADIUS);
  });
}

/** All that never changes. */
function Land({ box }: { box: ClimeCraftBox }) {
  return useMemo(() => {
    const rivers = box.rivers.map((river) => course(hexesOf(box, river.path))).join("");
    const borders = box.cities.map((city) => outline(hexesOf(box, city.hexes))).join("");
    return (
      <g aria-hidden="true">
        {box.hexes.map((hex) => (
          <g key={hex.id} transform={at(hex)}>
            <Tile lcz={byId(box.zones, hex.zone).lcz} labelled={hex.city !== null} />
            {hex.city === null && <path class="cc-country" d={hexagon()} />}
          </g>
        ))}
        <path class="cc-banks" d={rivers} />
        <path class="cc-river" d={rivers} />
        {isIrregular(box) && <path class="cc-border strong" d={borders} />}
        <path class="cc-border" d={borders} />
      </g>
    );
  }, [box]);
}

function Pieces({ view, hexes }: { view: PublicView; hexes: Hex[] }) {
  const box = useCards();
  const pieces = (hex: Hex) =>
    builtOn(view, hex.id).map(({ card }, index, all) => {
      const { type } = cardOf(box, card);
      const more = index === PLACES.length - 1 ? all.length - index : 1;
      return (
        index < PLACES.length && (
          <g key={index} transform={`translate(${PLACES[index]?.join(" ")})`}>
            <g class={`cc-piece cc-${more > 1 ? "general" : type}`}>
              <circle r="6.2" />
              {more > 1 ? (
                <text y="2.3">+{more}</text>
              ) : (
                <path d={drawing(`type.${type}`)} transform="scale(.36) translate(-12 -12)" />
              )}
            </g>
          </g>
        )
      );
    });
  return (
    <g aria-hidden="true">
      {hexes
        .filter((hex) => view.used[hex.id])
        .map((hex) => (
          <g key={hex.id} transform={at(hex)}>
            {pieces(hex)}
          </g>
        ))}
    </g>
  );
}

/** Cities are named along their tops, and places and the longest river clear of those. */
function Names({ box, marked, scale }: { box: ClimeCraftBox; marked: string[]; scale: number }) {
  const place = isIrregular(box) ? heart : topOf;
  const cities = box.cities.map(({ id, name, hexes }) => ({
    id,
    name,
    at: place(hexesOf(box, hexes)),
  }));
  const clear = (hex: Hex) => {
    const [x, y] = centre(hex);
    return cities.every(
      ({ at }) => Math.abs(x - at[0]) > 3 * RADIUS || Math.abs(y - at[1]) > RADIUS,
    );
  };
  const [river] = [...box.rivers].sort((a, b) => b.path.length - a.path.length);
  const country = river?.path.filter((id) => !box.hexes[id]?.city && !box.hexes[id]?.place);
  const places = river ? [...box.places, { ...river, hexes: country ?? [] }] : box.places;
  return (
    <>
      {places.map(({ name, hexes }, index) => {
        const free = hexesOf(box, hexes).filter(clear);
        return (
          free.length > 0 && (
            <Name key={index} kind="place" at={heart(free)} name={name} scale={scale} />
          )
        );
      })}
      {cities.map(({ id, name, at }) => (
        <Name
          key={id}
          kind={marked.includes(id) ? "city marked" : "city"}
          at={at}
          name={name}
          scale={scale}
        />
      ))}
    </>
  );
}

function Name(props: { kind: string; at: readonly number[]; name: string; scale: number }) {
  const { kind, name, scale } = props;
  const lines = kind === "place" ? name.split(/ (.*)/).filter(Boolean) : [name];
  return (
    <text class={`cc-name ${kind}`} transform={`translate(${props.at.join(" ")}) scale(${scale})`}>
      {lines.map((line, index) => (
        <tspan key={line} x="0" y={9 * index + 7.5 - 4.5 * lines.length}>
          {line}
        </tspan>
      ))}
    </text>
  );
}
