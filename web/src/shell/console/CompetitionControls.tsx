import { useState } from "preact/hooks";
import type { CompetitionView } from "../../generated/api";
import { useRoom } from "../hooks";
import { explainError, t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Choice, NumberField } from "../ui/Form";
import { LeagueTables } from "../ui/League";
import { Steps } from "./LobbyControls";
import type { Desk } from "./RoomConsole";
import { Script } from "./Script";
import { download } from "./download";

const FILES = { report: "report.html", results: "results.csv", entries: "entries.csv" };

export function CompetitionControls({
  desk,
  competition,
}: {
  desk: Desk;
  competition: CompetitionView;
}) {
  const room = useRoom();
  const { code, game, status } = desk.view.room;
  const { league, failed } = competition;
  const [closing, setClosing] = useState(false);
  const [reopening, setReopening] = useState(false);
  const [games, setGames] = useState(200_000);
  const [reference, setReference] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const entered = competition.entered ?? 0;
  const save = (file: string) => {
    setError(null);
    download(
      `rooms/${code}/competition/${file}`,
      `riskroom-${code}-${file}`,
      desk.consoleKey,
    ).catch((failure) => setError(explainError(failure)));
  };

  if (status === "lobby") {
    return (
      <>
        <section class="card stack">
          <h2>{t("console.competition.title")}</h2>
          {failed && <p class="callout bad">{t("console.competition.failed")}</p>}
          <Steps desk={desk} last={t("console.competition.step_close")} />
          <strong>
            {t("console.competition.count", { entered, people: desk.view.people.length })}
          </strong>
          <div class="main-action">
            <Button look="primary" icon="play" disabled={!entered} onClick={() => setClosing(true)}>
              {t("console.competition.close")}
            </Button>
          </div>
        </section>
        <Script game={game} phase="entries" values={{}} />
        {closing && (
          <Confirm
            title={t("console.competition.close_title", { count: entered })}
            action={t("console.competition.run")}
            close={() => setClosing(false)}
            confirm={() => room.send({ type: "close_entries", games, reference })}
          >
            <Choice
              label={t("console.competition.field")}
              value={reference}
              set={setReference}
              options={[
                { value: false, title: t("console.competition.room_only") },
                { value: true, title: t("console.competition.with_reference") },
              ]}
            />
            <NumberField
              label={t("console.competition.games")}
              value={games}
              set={setGames}
              least={100}
              most={2_000_000}
            />
          </Confirm>
        )}
      </>
    );
  }
  return (
    <>
      <section class="card stack">
        <h2>{t(league ? "console.competition.done" : "competition.running")}</h2>
        {league && <p>{t("console.competition.again")}</p>}
        {error && <p class="callout bad">{error}</p>}
        <div class="row">
          {league &&
            Object.entries(FILES).map(([kind, file]) => (
              <Button key={kind} icon="download" onClick={() => save(file)}>
                {t(`console.competition.${kind}`)}
              </Button>
            ))}
          <Button icon="undo" onClick={() => setReopening(true)}>
            {t("console.competition.reopen")}
          </Button>
        </div>
      </section>
      {reopening && (
        <Confirm
          title={t("console.competition.reopen_title")}
          action={t("console.competition.reopen_now")}
          close={() => setReopening(false)}
          confirm={() => room.send({ type: "reopen_entries" })}
        >
          <p>{t("console.competition.reopen_warning")}</p>
        </Confirm>
      )}
      {league && desk.game.competition && (
        <>
          <Script game={game} phase="rankings" values={{}} />
          <LeagueTables league={league} screens={desk.game.competition} rows={10} explain />
        </>
      )}
    </>
  );
}
