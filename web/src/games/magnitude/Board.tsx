import type { ComponentChildren } from "preact";
import type { TableOf } from "../../shell/games";
import { Icon } from "../../shell/ui/Icon";
import { Pages } from "../../shell/ui/Pages";
import { Cabinet } from "./Cabinet";
import { Balance, CardBack, Pile, Turned } from "./Disaster";
import { Initiatives } from "./Initiatives";
import { Nation } from "./Nation";
import type { NationView } from "./generated";
import { Coin, Glyph } from "./pieces";
import {
  type Magnitude,
  type Scene,
  calendar,
  isReeling,
  pointers,
  say,
  scriptValues,
  totals,
  useCards,
} from "./terms";

export function Board({ table }: { table: TableOf<Magnitude> }) {
  const view = table.game;
  const scene = { view, mates: table.mates };
  const values = scriptValues(view, useCards());
  const reeling = isReeling(view);
  const over = table.stage.kind === "over";
  return (
    <Tabletop {...scene}>
      <h1>{say(`headline.${over ? "over" : view.phase}`, values)}</h1>
      <Pages>
        {over && (
          <li>
            <Balance {...totals(view)} />
          </li>
        )}
        {!over && reeling && (
          <li>
            <Turned view={view} />
          </li>
        )}
        {!over && view.phase === "brace" && (
          <li>
            <CardBack view={view} />
          </li>
        )}
        {(over || !reeling) && (
          <li>
            <Cabinet {...scene} />
          </li>
        )}
        {!over && !reeling && view.phase !== "brace" && view.initiatives.length > 0 && (
          <li>
            <Initiatives view={view} />
          </li>
        )}
      </Pages>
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
        <Nation {...scene} />
        <p class="corner year">
          <b>{calendar(box, view.year)}</b>{" "}
          {say("year_of", { year: Math.max(1, view.year), years: box.years })}
        </p>
        <p class="corner points">
          <b>{view.score}</b> {say("points", { count: view.score })}
        </p>
        <Pile view={view} />
      </div>
      {children && <div class="sidelines stack">{children}</div>}
      <DrmGroups {...scene} />
      <Scoreboard view={view} />
    </div>
  );
}

/** The price stands here only while it can be paid. Later the scoreboard has next year's. */
function DrmGroups({ view, mates }: Scene) {
  const box = useCards();
  return (
    <section class={Object.keys(box.drm_groups).length === 4 ? "drm-groups four" : "drm-groups"}>
      <h2>
        <span>
          <Glyph id="shield" /> {say("drm.held", { count: view.drm.length })}
        </span>
        {view.phase === "invest" && <Coin amount={view.drm_cost} />}
      </h2>
      <Pages>
        {Object.values(box.drm_groups).map((group) => (
          <li key={group.id}>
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
          </li>
        ))}
      </Pages>
      {box.sdg && <small>{say("sdg.grouped")}</small>}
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
                    {cards === marker && cards}
                  </span>
                ))
              : bands(row === "budget" ? budgets : drm_costs)}
          </p>
        </div>
      ))}
    </div>
  );
}
