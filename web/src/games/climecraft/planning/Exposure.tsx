/** Who is exposed, on the maps, and whom a site would protect. */

import { useState } from "preact/hooks";
import { present } from "../../../shell/present";
import { listOf } from "../../../shell/text";
import { CityMap, Pieces, SiteMap, at, describe, hexesOf } from "../Map";
import { Region } from "../Region";
import type { City, Hex, Intervention, PublicView } from "../generated";
import { RADIUS, hexagon, outline } from "../geometry";
import { Glyph } from "../pieces";
import { byId, say, useCards } from "../terms";
import { Caveat } from "./Hazards";
import {
  type Hazard,
  type HazardCard,
  cardsFor,
  current,
  gained,
  residents,
  unprotected,
} from "./risks";

interface MarksProps {
  view: PublicView;
  hazard: Hazard;
  /** The hexes that are about to be protected. */
  gaining?: number[];
}

/** On each marked hex of the cities in play: its residents, or a tick once they are protected. */
function Marks({ view, hazard, gaining = [] }: MarksProps) {
  const box = useCards();
  const open = new Set(unprotected(view, hazard));
  const marked = hexesOf(box, present(box.risks).marked[hazard] ?? []);
  return (
    <g aria-hidden="true">
      {marked
        .filter((hex) => view.players.some((player) => player.city === hex.city))
        .map((hex) => {
          const state = gaining.includes(hex.id) ? "gaining" : open.has(hex.id) ? "open" : "safe";
          return (
            <g key={hex.id} class={`cc-risk ${state}`} transform={at(hex)}>
              <path d={hexagon(RADIUS - 2.5)} />
              <g transform="translate(0 -11.5)">
                {state === "open" ? <circle r="7" /> : <path d="M-7-6.5h14v7q0 5-7 8-7-3-7-8z" />}
                <text y="3.8">{state === "safe" ? "✓" : hex.residents}</text>
              </g>
            </g>
          );
        })}
    </g>
  );
}

/** The whole map under the current hazard. */
export function ExposedRegion({ view }: { view: PublicView }) {
  const card = current(useCards(), view);
  return <Region view={view} marks={card && <Marks view={view} hazard={card.hazard} />} />;
}

interface CityProps {
  view: PublicView;
  city: City;
  chosen: number | null;
  choose: (hex: number) => void;
}

interface LayeredProps extends CityProps {
  cards: HazardCard[];
  lit?: number[];
  /** What each hazard's button says. */
  figure: (hazard: Hazard) => string;
  label: (hex: Hex, card: HazardCard) => string;
  /** Whether to show what a card on the chosen hex would protect. */
  building?: boolean;
}

/** One city under one hazard, with a button for each of the others. */
function Layered({ view, cards, figure, label, building, ...map }: LayeredProps) {
  const box = useCards();
  const next = current(box, view)?.hazard;
  const [picked, pick] = useState(next);
  const card = cards.find(({ hazard }) => hazard === picked) ?? present(cards[0]);
  const site = building ? map.chosen : null;
  const reach = site === null ? [] : (present(box.risks).reach[site] ?? []);
  return (
    <div class="cc-layered">
      <div class="cc-layers">
        {cards.map(({ hazard, name, picture }) => (
          <button
            key={hazard}
            class={hazard === next ? "next" : ""}
            aria-pressed={hazard === card.hazard}
            onClick={() => pick(hazard)}
          >
            <Glyph id={picture} />
            <span class="unseen">{name}</span> {figure(hazard)}
          </button>
        ))}
      </div>
      <SiteMap {...map} label={(hex) => `${describe(box, view, hex)} ${label(hex, card)}`}>
        <Pieces view={view} hexes={hexesOf(box, map.city.hexes)} />
        <path class="cc-reach" d={outline(hexesOf(box, reach))} />
        <Marks
          view={view}
          hazard={card.hazard}
          gaining={site === null ? [] : gained(box, view, card.hazard, site)}
        />
      </SiteMap>
      <small>{say("planning.key", { hazard: card.name })}</small>
    </div>
  );
}

/** A city, with how many each hazard would hit. */
export function ExposedCity(props: CityProps) {
  const box = useCards();
  const { view, city } = props;
  const label = (hex: Hex, { hazard, name }: HazardCard) =>
    say("planning.open", {
      hazard: name,
      count: unprotected(view, hazard).includes(hex.id) ? hex.residents : 0,
    });
  return (
    <>
      <Layered
        {...props}
        cards={cardsFor(box)}
        figure={(hazard) => String(residents(box, unprotected(view, hazard), city.id))}
        label={label}
      />
      <Caveat />
    </>
  );
}

/** A card's sites. The buttons say how many of the player's residents the chosen one protects. */
export function Sites({ card, ...props }: CityProps & { card: Intervention; lit: number[] }) {
  const box = useCards();
  const { view, city, chosen } = props;
  const cards = cardsFor(box, card.protects);
  const own = (hazard: Hazard, site: number) =>
    residents(box, gained(box, view, hazard, site), city.id);
  if (!cards.length) return <CityMap {...props} />;
  return (
    <Layered
      {...props}
      building
      cards={cards}
      figure={(hazard) => (chosen === null ? "?" : `+${own(hazard, chosen)}`)}
      label={(hex, { hazard, name }) =>
        say("planning.gain", { hazard: name, count: own(hazard, hex.id) })
      }
    />
  );
}

/** In words: whom a card on this site would protect, at home and in other cities. */
export function Protects(props: { view: PublicView; card: Intervention; site: Hex }) {
  const box = useCards();
  const { view, card, site } = props;
  const cards = cardsFor(box, card.protects);
  if (!cards.length) return <p class="muted">{say("planning.no_protection")}</p>;
  return (
    <ul class="cc-protects" data-news="">
      {cards.map(({ hazard, name, picture }) => {
        const hexes = gained(box, view, hazard, site.id);
        const others = box.cities
          .filter(({ id }) => id !== site.city && residents(box, hexes, id))
          .map(({ id }) =>
            say("planning.in_city", {
              count: residents(box, hexes, id),
              city: byId(box.cities, id).name,
            }),
          );
        const count = residents(box, hexes, site.city ?? "");
        return (
          <li key={hazard} class="cc-entry">
            <Glyph id={picture} />
            <p>
              {say("planning.gain", { hazard: name, count })}{" "}
              {others.length > 0 && <b>{say("planning.others", { others: listOf(others) })}</b>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
