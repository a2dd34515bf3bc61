import type { Podium, RoomInfo, SeatResult, TeamResult } from "../../generated/api";
import type { GameScreens } from "../games";
import { listOf, t } from "../text";
import { Icon } from "./Icon";
import { seatName, teamName } from "./TeamBadge";
import "./standings.css";

interface Props {
  room: RoomInfo;
  game: GameScreens;
  podium: Podium;
  rows: number;
  teamsOnly?: boolean;
}

/** The rankings. Winners who do not fit in `rows` are counted, never silently dropped. */
export function Standings({ room, game, podium, rows, teamsOnly }: Props) {
  const list = (kind: "players" | "teams", all: (SeatResult | TeamResult)[], winners: number) => (
    <section class="ranking">
      <h2>{t(`results.${kind}`, { count: winners })}</h2>
      <p class="muted">{t(`${room.game}.winning.${kind}`)}</p>
      <ol>
        {all.slice(0, rows).map((row) => (
          <li key={"seat" in row ? row.seat : row.team} class={row.rank === 1 ? "winner" : ""}>
            <span class="rank">
              {row.rank === 1 ? <Icon name="cup" label={t("results.winner")} /> : row.rank}
            </span>
            {"seat" in row ? (
              <span class="who">
                <strong>{listOf(row.names) || t("common.bot")}</strong>
                <span>
                  {room.layout === "hall" ? teamName(row.team) : seatName(room, row.seat)}
                </span>
              </span>
            ) : (
              <span class="who">
                <strong>{teamName(row.team)}</strong>
                <span>{listOf(row.names) || t("common.bots")}</span>
              </span>
            )}
            <game.Scores scores={row.scores} />
          </li>
        ))}
      </ol>
      {winners > rows && <p>{t("results.more_winners", { count: winners - rows })}</p>}
    </section>
  );
  return (
    <div class="standings">
      {!teamsOnly && podium.seats.length > 0 && list("players", podium.seats, podium.winners)}
      {podium.teams.length > 0 && list("teams", podium.teams, podium.winning_teams)}
    </div>
  );
}
