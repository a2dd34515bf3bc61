import type { ComponentChildren } from "preact";
import { Icon } from "../../shell/ui/Icon";
import { Coin, Glyph, GoalMark, Pips, Pointers } from "./pieces";
import { type Scene, nameOf, pointers, say, useCards } from "./terms";

interface TileProps extends Scene {
  /** As it is pointed at: `goal/poverty` or `drm/invest`. */
  card: string;
  look: string;
  chosen?: boolean;
  disabled?: boolean;
  tap: (card: string) => void;
  children: ComponentChildren;
}

function Tile({ card, look, chosen, disabled, tap, mates, children }: TileProps) {
  return (
    <button
      class={`tile ${look}`}
      aria-pressed={chosen}
      disabled={disabled}
      onClick={() => tap(card)}
    >
      {children}
      <Pointers seats={pointers(mates, card)} />
    </button>
  );
}

export function GoalTile(props: Omit<TileProps, "card"> & { goal: string }) {
  const { goal, view, children } = props;
  const box = useCards();
  return (
    <Tile {...props} card={`goal/${goal}`}>
      <GoalMark goal={goal} />
      <span class="tile-text">
        {nameOf(box.goals, goal)}
        <span>
          <Pips level={view.levels[goal] ?? 0} />
          {box.champions[goal] === view.seat && <small>{say("yours")}</small>}
        </span>
      </span>
      {children}
    </Tile>
  );
}

interface ShelfProps extends Scene {
  money: number;
  chosen: string | null;
  tap: (card: string) => void;
}

export function GoalShelf({ money, chosen, ...props }: ShelfProps) {
  const box = useCards();
  return (
    <div class="tiles">
      {Object.keys(box.goals).map((goal) => {
        const price = box.level_costs[props.view.levels[goal] ?? 0];
        const look = price === undefined ? "owned" : price > money ? "dear" : "";
        return (
          <GoalTile
            key={goal}
            {...props}
            goal={goal}
            look={look}
            chosen={chosen === `goal/${goal}`}
          >
            {price === undefined ? <Icon name="check" /> : <Coin amount={price} />}
          </GoalTile>
        );
      })}
    </div>
  );
}

export function DrmShelf({ money, chosen, ...props }: ShelfProps) {
  const box = useCards();
  const { drm, drm_cost } = props.view;
  return (
    <div class="stack">
      <p class="muted">{say("drm.purpose")}</p>
      {Object.values(box.drm_groups).map((group) => (
        <section key={group.id} class="tiles">
          <h3>{group.name}</h3>
          {Object.values(box.drm).map(({ id, name, group: own }) => {
            const [card, held] = [`drm/${id}`, drm.includes(id)];
            const look = held ? "owned" : drm_cost > money ? "dear" : "";
            return (
              own === group.id && (
                <Tile key={id} {...props} card={card} look={`drm ${look}`} chosen={chosen === card}>
                  <Glyph id="shield" />
                  <span class="tile-text">{name}</span>
                  {held ? (
                    <Icon name="check" label={say("drm.owned")} />
                  ) : (
                    <Coin amount={drm_cost} />
                  )}
                </Tile>
              )
            );
          })}
        </section>
      ))}
      {box.sdg && <p class="muted">{say("sdg.groups")}</p>}
    </div>
  );
}
