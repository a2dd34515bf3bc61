import type { RoomInfo, TableView } from "../../generated/api";
import type { GameScreens } from "../games";
import { namesAt, teamAt } from "../progress";
import { t } from "../text";
import { Icon } from "./Icon";
import { Pages } from "./Pages";
import { SomeNamed } from "./names";
import { TeamBadge } from "./TeamBadge";
import "./standings.css";
import { layoutOf } from "../layouts";

/** Up to this many, the projector gives each table a card of its own. */
const FEW = 6;

interface Props {
  room: RoomInfo;
  game: GameScreens;
  tables: TableView[];
}

/** Every table of the room, best first if they are ranked. */
export function TableList({ room, game, tables }: Props) {
  const ordered = [...tables].sort(
    (a, b) =>
      (a.rank ?? tables.length + 1) - (b.rank ?? tables.length + 1) || teamAt(a) - teamAt(b),
  );
  const few = tables.length <= FEW;
  const over = room.status === "finished";
  return (
    <div class="table-list stack">
      <h1>{t(`${room.game}.tables`, { over })}</h1>
      <Pages class={few ? `sheets few of-${tables.length}` : "sheets"}>
        {ordered.map((table) => (
          <li key={table.table} class={over && table.rank === 1 ? "winner" : ""}>
            <span class="rank">
              {over && table.rank === 1 ? (
                <Icon name="cup" label={t("results.winner")} />
              ) : (
                table.rank
              )}
            </span>
            <span class="who">
              <TeamBadge team={teamAt(table)} /> {!over && whereabouts(room, table)}
              {over && !layoutOf(room).ranksSeats && table.rank === null && t("results.not_ranked")}
              <span>
                {namesAt(table).length ? (
                  <SomeNamed names={namesAt(table)} letters={few ? 60 : 30} />
                ) : (
                  t("common.bots")
                )}
              </span>
            </span>
            {game.Glance && !room.by_table && <game.Glance table={table} />}
          </li>
        ))}
      </Pages>
    </div>
  );
}

/** How far a table has got, in a few words. */
function whereabouts(room: RoomInfo, { stage }: TableView): string {
  if (stage.kind === "over") return t("results.finished");
  if (stage.paused) return t("projector.paused");
  return t(`${room.game}.round`, { round: stage.round, held: stage.held });
}
