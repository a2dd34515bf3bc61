import type { RoomInfo, TableView } from "../../generated/api";
import type { GameScreens } from "../games";
import { useTick } from "../hooks";
import { namesAt, teamAt } from "../progress";
import { listOf, t } from "../text";
import { Icon } from "./Icon";
import { TeamBadge } from "./TeamBadge";
import "./standings.css";

const ROWS = 8;
const PAGE = 2 * ROWS;
const PAGE_MS = 10_000;

interface Props {
  room: RoomInfo;
  game: GameScreens;
  tables: TableView[];
}

/** Every table of the room, best first if they are ranked. A long list turns its own pages. */
export function TableList({ room, game, tables }: Props) {
  const pages = Math.ceil(tables.length / PAGE);
  const page = useTick(pages > 1 ? PAGE_MS : null) % pages;
  const ordered = [...tables].sort(
    (a, b) =>
      (a.rank ?? tables.length + 1) - (b.rank ?? tables.length + 1) || teamAt(a) - teamAt(b),
  );
  const shown = ordered.slice(page * PAGE, (page + 1) * PAGE);
  const over = room.status === "finished";
  return (
    <div class="table-list stack">
      <h1>{t(`${room.game}.tables`, { over })}</h1>
      <div
        class={
          tables.length > ROWS ? "sheets two" : tables.length > ROWS / 2 ? "sheets" : "sheets few"
        }
      >
        {[shown.slice(0, ROWS), shown.slice(ROWS)].map((rows, column) => (
          <ol key={column}>
            {rows.map((table) => (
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
                  <span>{listOf(namesAt(table)) || t("common.bots")}</span>
                </span>
                {game.Glance && <game.Glance table={table} />}
              </li>
            ))}
          </ol>
        ))}
      </div>
      {pages > 1 && <p class="centred">{t("projector.page", { page: page + 1, pages })}</p>}
    </div>
  );
}

/** How far a table has got, in a few words. */
export function whereabouts(room: RoomInfo, { stage }: TableView): string {
  if (stage.kind === "over") return t("results.finished");
  if (stage.paused) return t("projector.paused");
  return t(`${room.game}.round`, { round: stage.round, held: stage.held });
}
