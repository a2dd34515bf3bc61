import type { ProjectorView, TableView } from "../../generated/api";
import { type GameScreens, useGame } from "../games";
import { useConnection, useJoinAddress, useTitle } from "../hooks";
import { tally } from "../progress";
import { t } from "../text";
import { Countdown } from "../ui/Countdown";
import { Icon } from "../ui/Icon";
import { RoomFrame } from "../ui/RoomFrame";
import { Standings } from "../ui/Standings";
import { Contest } from "./Contest";
import { Invitation, shortAddress } from "./Invitation";
import { Slide } from "./Slide";

export function Projector({ code, screenKey }: { code: string; screenKey: string }) {
  const connection = useConnection<ProjectorView>(code, "projector", screenKey);
  const address = useJoinAddress(code, "projector", screenKey);
  const { view, refusal } = connection;
  const game = useGame(view?.room.game);
  useTitle(t("projector.title", { code }));
  if (refusal) return <p class="loading">{t("projector.refused")}</p>;
  return (
    <RoomFrame connection={connection}>
      {view && game && (
        <Slide>
          {view.room.status === "lobby" ? (
            <Invitation view={view} game={game} address={address} />
          ) : (
            <>
              <header class="row spread">
                <span class="game-title">{t(`${view.room.game}.title`)}</span>
                {address &&
                  view.room.status === "playing" &&
                  !view.competition &&
                  !view.room.locked && (
                    <span>
                      {t("projector.join_at", { address: shortAddress(address) })}{" "}
                      <span class="code">{code}</span>
                    </span>
                  )}
              </header>
              {view.competition && <Contest game={game} competition={view.competition} />}
              {view.tables.map((table) => (
                <Table key={table.table} name={view.room.game} game={game} table={table} />
              ))}
            </>
          )}
        </Slide>
      )}
    </RoomFrame>
  );
}

function Table({ name, game, table }: { name: string; game: GameScreens; table: TableView }) {
  const { stage, podium } = table;
  if (podium) {
    return (
      <main class="results">
        <h1>{t("results.title")}</h1>
        <Standings name={name} game={game} podium={podium} rows={6} />
        <p>
          {podium.stopped_early && t("results.early")} {t(`${name}.credit`)}
        </p>
      </main>
    );
  }
  const { people, decided } = tally(table);
  return (
    <>
      <main data-phase={stage.phase} data-round={stage.round}>
        <game.Board table={table} />
      </main>
      <footer>
        {stage.paused && (
          <strong class="paused">
            <Icon name="pause" /> {t("projector.paused")}
          </strong>
        )}
        <div class="progress">
          {stage.kind === "decision" && people > 0 && (
            <>
              <span>{t("common.decided", { decided, people })}</span>
              <span class="bar">
                <span style={{ width: `${(100 * decided) / people}%` }} />
              </span>
            </>
          )}
        </div>
        <Countdown stage={stage} />
      </footer>
    </>
  );
}
