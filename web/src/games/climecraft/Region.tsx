/** The whole map: whose city is which, what was just built, and where an event strikes. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { listOf } from "../../shell/text";
import { resultOf } from "./Events";
import { Land, Pieces, Sheet, at, hexesOf } from "./Map";
import { drawing } from "./drawings";
import type { City, ClimeCraftBox, EventCard, PublicView } from "./generated";
import { RADIUS, bounds, crossroads, hexagon, margins, outline } from "./geometry";
import { SeatMark, seatColour } from "./pieces";
import { type Disc, type PlaceName, placeNames } from "./placeNames";
import { byId, latestMover, numbered, playerAt, say, useCards } from "./terms";
import { useRealMap } from "./useRealMap";

/** The usual map's size. On a larger one, numbers are drawn larger, so that they look the same. */
const [USUAL_WIDTH, USUAL_HEIGHT] = [520, 320];
const PIN = 19;
const LETTERING = 13;
/** How far a real map's scale bar hangs below the frame, in lettering. */
const BEARINGS_BELOW = 0.7;
const SIGNS: Partial<Record<ReturnType<typeof resultOf>, string>> = {
  hit: "M-4-4l8 8m0-8l-8 8",
  protected: "M-5 0l3.5 4 6.5-8",
  rewarded: "M-5 0h10M0-5v10",
};

/** `marks` lie over the pieces. Seats' numbers then keep off the tops of hexes, where theirs are. */
export function Region({ view, marks }: { view: PublicView; marks?: ComponentChildren }) {
  const box = useCards();
  const owners = (city: City) =>
    view.players.filter((player) => player.city === city.id).map(({ seat }) => seat);
  const aftermath = view.phase === "event" ? view.aftermath : null;
  const event = aftermath && numbered(box.events, aftermath.event);
  const results = aftermath?.impacts.map(resultOf) ?? [];
  const struck = box.cities.filter((city) => owners(city).some((seat) => results[seat] === "hit"));
  const active = view.phase === "turn" ? playerAt(view, view.active) : null;
  const mover = active && latestMover(view);
  const landed = new Set(mover?.latest_turn.built.map(({ hex }) => hex));
  const border = (city: City) => outline(hexesOf(box, city.hexes));
  const quaking = struck.length > 0 || view.phase === "hazard";
  return (
    <Framed box={box} seatsOf={owners} lit={active?.city} quaking={quaking}>
      {box.cities
        .filter((city) => !owners(city).length)
        .flatMap((city) => hexesOf(box, city.hexes))
        .map((hex) => (
          <path key={hex.id} class="cc-unplayed" d={hexagon()} transform={at(hex)} />
        ))}
      {event && struck.map((city) => <Wash key={city.id} city={city} event={event} />)}
      {box.cities.map((city) => {
        const [seat] = owners(city);
        return (
          seat !== undefined && (
            <path key={city.id} class="cc-owned" stroke={seatColour(seat)} d={border(city)} />
          )
        );
      })}
      {active && <path class="cc-marked" d={border(byId(box.cities, active.city))} />}
      {box.hexes
        .filter((hex) => landed.has(hex.id))
        .map((hex) => (
          <g key={`${hex.id}/${view.used[hex.id]}`} transform={at(hex)}>
            <path class="cc-landed" d={hexagon(RADIUS + 1)} />
          </g>
        ))}
      <Pieces view={view} hexes={box.hexes} />
      {marks}
      {box.cities.map((city) => (
        <Pins
          key={city.id}
          {...{ box, city, results }}
          seats={owners(city)}
          clearOf={marks ? "tops" : undefined}
          lit={landed.has(null) ? mover?.seat : undefined}
          event={struck.includes(city) ? event : null}
        />
      ))}
    </Framed>
  );
}

/** The region before any game, outside a room. Cities are numbered as the seats that get them. */
export function Atlas({ box }: { box: ClimeCraftBox }) {
  const names = new Set([...box.places, ...box.rivers].map(({ name }) => name));
  return (
    <>
      <Framed box={box} seatsOf={(city) => [box.cities.indexOf(city)]}>
        {box.cities.map((city, seat) => (
          <Pins key={city.id} box={box} city={city} seats={[seat]} />
        ))}
      </Framed>
      <p class="muted">{listOf(Array.from(names))}</p>
    </>
  );
}

/** The cities and a little country. More of that shows where the screen has room. */
export function frameOf(box: ClimeCraftBox) {
  return bounds(
    box.hexes.filter((hex) => hex.city !== null),
    16,
  );
}

function scaleOf(box: ClimeCraftBox): number {
  const { width, height } = frameOf(box);
  // A real town is seldom as wide as the usual map, and its numbers would cover its hexes.
  return Math.max(1, width / USUAL_WIDTH, ((box.real ? 0.8 : 1) * height) / USUAL_HEIGHT);
}

export function letteringOf(box: ClimeCraftBox): number {
  return LETTERING * scaleOf(box);
}

function PlaceNames({ box, pins }: { box: ClimeCraftBox; pins?: Disc[] }) {
  return useMemo(() => {
    const size = letteringOf(box);
    const rivers = box.rivers.map(({ name, path }) => ({ name, hexes: path }));
    const places = [...rivers, ...box.places].map(({ name, hexes }) => ({
      name,
      hexes: hexesOf(box, hexes).filter((hex) => hex.city === null),
    }));
    const cities = box.hexes.filter((hex) => hex.city !== null);
    const frame = frameOf(box);
    const free = box.real ? { ...frame, height: frame.height - size } : frame;
    return (
      <g class="cc-place-names" font-size={size} stroke-width={size / 4}>
        {lettered(placeNames(places, cities, free, size, pins), size)}
      </g>
    );
  }, [box, pins]);
}

export function lettered(names: PlaceName[], size: number) {
  return names.flatMap(({ lines, at: [x, y] }) =>
    lines.map((line, index) => (
      <text key={`${x} ${y} ${index}`} x={x} y={y + size * (index + 0.85 - lines.length / 2)}>
        {line}
      </text>
    )),
  );
}

interface FramedProps {
  box: ClimeCraftBox;
  seatsOf: (city: City) => number[];
  lit?: string;
  quaking?: boolean;
  /** What the children draw that names must keep clear of. */
  pins?: Disc[];
  children: ComponentChildren;
}

/** The land, between two margins that name its cities. There they hide no hex, and can wrap. */
export function Framed({ box, seatsOf, lit, quaking, pins, children }: FramedProps) {
  // A real city's districts are told apart by their numbers, which only those in play have.
  const played = box.cities.filter((city) => seatsOf(city).length);
  const named = box.real ? played : box.cities;
  const [frame, size] = [frameOf(box), letteringOf(box)];
  const height = frame.height + (box.real ? BEARINGS_BELOW * size : 0);
  const Bearings = useRealMap(box)?.Bearings;
  const [above, below] = margins(named, (city) => hexesOf(box, city.hexes)).map((row, key) => (
    <p key={key} class="cc-plates">
      {row.map((city) => (
        <span key={city.id} class={city.id === lit ? "lit" : seatsOf(city).length ? "owned" : ""}>
          {seatsOf(city).map((seat) => (
            <SeatMark key={seat} seat={seat} />
          ))}
          <bdi>{city.name}</bdi>
        </span>
      ))}
    </p>
  ));
  return (
    <div class="cc-map">
      {above}
      <div class={quaking ? "cc-ground quaking" : "cc-ground"}>
        <Sheet frame={{ ...frame, height }} label={say("map.region")} role="img">
          <Land box={box} />
          <PlaceNames box={box} pins={pins} />
          {box.real && Bearings && (
            <Bearings real={box.real} x={frame.left + 3} y={frame.top + height} size={size} />
          )}
          {children}
        </Sheet>
      </div>
      {below}
    </div>
  );
}

/** The event's colour, sweeping over a city hex by hex. */
function Wash({ city, event }: { city: City; event: EventCard }) {
  return (
    <>
      {hexesOf(useCards(), city.hexes).map((hex) => (
        <path
          key={hex.id}
          class={`cc-struck ${event.kind}`}
          style={{ animationDelay: `${0.04 * hex.column}s` }}
          d={hexagon()}
          transform={at(hex)}
        />
      ))}
    </>
  );
}

interface PinsProps {
  box: ClimeCraftBox;
  city: City;
  seats: number[];
  /** By seat, how the event on show went. */
  results?: ReturnType<typeof resultOf>[];
  /** A seat that has just played a card that needs no hex. */
  lit?: number;
  /** The event that has hit this city. */
  event?: EventCard | null;
  clearOf?: Parameters<typeof crossroads>[1];
}

/** The numbers of a city's owners. They stand between hexes, clear of what is built there. */
export function Pins({ box, city, seats, results = [], lit, event, clearOf }: PinsProps) {
  const place = crossroads(hexesOf(box, city.hexes), clearOf);
  return (
    <g transform={`translate(${place.join(" ")}) scale(${scaleOf(box)})`}>
      {event && (
        <g class={`cc-stamp ${event.kind}`}>
          <circle cy="-10" r="25" />
          <path
            d={drawing(event.picture)}
            transform="translate(0 -11) scale(1.4) translate(-12 -12)"
          />
        </g>
      )}
      {seats.map((seat, index) => {
        const result = results[seat];
        const sign = result && SIGNS[result];
        const x = (PIN + 2) * (index - (seats.length - 1) / 2);
        return (
          <g
            key={seat}
            class={seat === lit ? "cc-pin lit" : "cc-pin"}
            transform={`translate(${x} ${event ? 21 : 0})`}
          >
            <rect
              x={-PIN / 2}
              y={-PIN / 2}
              width={PIN}
              height={PIN}
              rx="5"
              fill={seatColour(seat)}
            />
            <text y="5.2">{seat + 1}</text>
            {sign && (
              <g class={`cc-sign ${result}`} transform="translate(0 17)">
                <circle r="8.5" />
                <path d={sign} />
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}
