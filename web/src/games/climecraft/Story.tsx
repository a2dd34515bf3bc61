import type { SeatView, TableView } from "../../generated/api";
import { listOf } from "../../shell/text";
import { Icon } from "../../shell/ui/Icon";
import { OwnCity } from "./Overview";
import type { Glance as Summary, PlayerView, Scores as Five } from "./generated";
import { Bars, Points } from "./pieces";
import { byId, nameAt, playerAt, say, useCards } from "./terms";

export function Scores({ scores }: { scores: Record<string, number> }) {
  return (
    <span class="cc-final">
      <Points of={scores as unknown as Five} zeros />
    </span>
  );
}

/** A table in a list: how near each seat is to its targets. */
export function Glance({ table }: { table: TableView }) {
  const { percents } = table.glance as Summary;
  const winners = table.podium?.seats.filter((row) => row.rank === 1).map((row) => row.seat);
  const best = Math.max(...percents);
  const leaders = winners ?? (best ? [percents.indexOf(best)] : []);
  return (
    <span class="cc-glance">
      <span class="cc-columns" aria-hidden="true">
        {percents.map((percent, seat) => (
          <i key={seat} style={{ height: `${percent}%` }} />
        ))}
      </span>
      <span class="cc-leader">
        {winners && <Icon name="cup" label={say("winner")} />}{" "}
        {listOf(leaders.map((seat) => nameAt(table.mates, seat)))}
      </span>
      <b>{say("percent", { share: best / 100 })}</b>
    </span>
  );
}

/** The targets, and the city that was built. */
export function Story({ seat }: { seat: SeatView }) {
  const view = seat.game as PlayerView;
  const me = playerAt(view, seat.seat);
  return (
    <section class="card cc-story">
      <h2>{byId(useCards().characters, me.character).name}</h2>
      <Bars player={me} named />
      <OwnCity view={view} mates={seat.mates} />
    </section>
  );
}
