import type { ComponentChildren } from "preact";
import type { TableView } from "../../generated/api";
import { Icon } from "../../shell/ui/Icon";
import { Cabinet } from "./Cabinet";
import { Balance, CardBack, Pile, Turned } from "./Disaster";
import { Initiatives } from "./Initiatives";
import { Wheel } from "./Wheel";
import type { NationView } from "./generated";
import { Coin, Glyph } from "./pieces";
import { type Scene, calendar, pointers, say, scriptValues, totals, useCards } from "./terms";

export function Board({ table }: { table: TableView }) {
  const view = table.game as NationView;
  const scene = { view, mates: table.mates };
  const values = scriptValues(view, useCards());
  const reeling = view.phase === "disaster" || view.phase === "losses";
  const over = table.stage.kind === "over";
  return (
    <Tabletop {...scene}>
      <h1>{say(`headline.${over ? "over" : view.phase}`, values)}</h1>
      {over ? <Balance {...totals(view)} /> : reeling ? <Turned view={view} /> : null}
      {!over && view.phase === "brace" && <CardBack view={view} />}
      {(over || !reeling) && <Cabinet {...scene} />}
      {!over && !reeling && view.phase !== "brace" && <Initiatives view={view} />}
    </Tabletop>
  );
}

/** The board itself. `children` go beside it. */
export function Tabletop({ children, ...scene }: Scene & { children?: ComponentChildren }) {
  const { view } = scene;
  const box = useCards();
  return (
    <div class="tabletop">
      <div class="centrepiece">
        <Wheel {...scene} />
        <p class="corner year">
          <b>{calendar(box, view.year)}</b>{" "}
          {say("year_of", { year: Math.max(1, view.year), years: box.years })}
        </p>
        <p class="corner points">
          <b>{view.score}</b> {say("points", { count: view.score })}
        </p>
      </div>
      {children && <div class="sidelines stack">{children}</div>}
      <div class="defences stack">
        <DrmGroups {...scene} />
        <Pile view={view} />
      </div>
      <Scoreboard view={view} />
    </div>
  );
}

function DrmGroups({ view, mates }: Scene) {
  const box = useCards();
  return (
    <section class="drm-groups">
      <h2>
        <span>
          <Glyph id="shield" /> {say("drm.held", { count: view.drm.length })}
        </span>
        <Coin amount={view.drm_cost} />
      </h2>
      {Object.values(box.drm_groups).map((group) => (
        <div key={group.id}>
          <h3>{group.name}</h3>
          <ul>
            {Object.values(box.drm).map(({ id, name, group: own }) => {
              const held = view.drm.includes(id);
              const pointed = pointers(mates, `drm/${id}`).length > 0;
              return (
                own === group.id && (
                  <li key={id} class={held ? "held" : pointed ? "pointed" : ""}>
                    {held && <Icon name="check" label={say("drm.owned")} />} {name}
                  </li>
                )
              );
            })}
          </ul>
        </div>
      ))}
    </section>
  );
}

/** A track of MDG cards held, between what each number gives and what it makes DRM cost. */
function Scoreboard({ view }: { view: NationView }) {
  const { budgets, drm_costs } = useCards();
  const marker = view.phase === "invest" ? view.marker : view.cards;
  const bands = (track: number[]) =>
    track.map((money, from) => {
      const length = track
        .slice(from)
        .concat(NaN)
        .findIndex((each) => each !== money);
      const here = marker >= from && marker < from + length;
      return (
        money !== track[from - 1] && (
          <span
            key={from}
            class={here ? "band here" : "band"}
            style={{ gridColumn: `span ${length}` }}
          >
            {money}
          </span>
        )
      );
    });
  const told = { cards: marker, budget: budgets[marker] ?? 0, cost: drm_costs[marker] ?? 0 };
  return (
    <div class="scoreboard" role="img" aria-label={say("scoreboard.told", told)}>
      {(["budget", "cards", "cost"] as const).map((row) => (
        <div key={row}>
          <small>{say(`scoreboard.${row}`)}</small>
          <p style={{ gridTemplateColumns: `repeat(${budgets.length}, minmax(0, 1fr))` }}>
            {row === "cards"
              ? budgets.map((_, cards) => (
                  <span key={cards} class={cards === marker ? "spot marker" : "spot"}>
                    {cards}
                  </span>
                ))
              : bands(row === "budget" ? budgets : drm_costs)}
          </p>
        </div>
      ))}
    </div>
  );
}
