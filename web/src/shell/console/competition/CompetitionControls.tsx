import { useState } from "preact/hooks";
import type { CompetitionView } from "../../../generated/api";
import { useRoom, useStored, useSubmit } from "../../hooks";
import { explainError, languages, t } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Choice, Form, NumberField } from "../../ui/Form";
import { LeagueTables } from "../../ui/League";
import { download } from "../download";
import { Steps } from "../lobby/LobbyControls";
import { Script } from "../play/Script";
import type { CurrentRoom } from "../props";
import { Entries } from "./Entries";
import { FailedTournament, RunningTournament } from "./Tournament";
import { UploadEntries } from "./UploadEntries";
import { useEntries } from "./useEntries";
import "./entries.css";

const FILES = { report: "report.html", results: "results.csv", entries: "entries.csv" };

export function CompetitionControls({
  current,
  competition,
}: {
  current: CurrentRoom;
  competition: CompetitionView;
}) {
  const room = useRoom();
  const { code, game, status } = current.view.room;
  const { league, failed, numbers, revision } = competition;
  const [closing, setClosing] = useState(false);
  const submit = useSubmit(() => setClosing(false));
  const [reopening, setReopening] = useState(false);
  const [games, setGames] = useState(200_000);
  const [reference, setReference] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const entered = competition.entered ?? 0;
  // This screen may be seen by the room, so entries show only when they are asked for.
  const [listing, setListing] = useStored(`entries.${code}`, false);
  const wanted = status === "lobby" && (listing || closing);
  const { entries, unread } = useEntries(code, current.consoleKey, revision, wanted);
  const count = (state: string) => entries.filter((each) => each.state === state).length;
  const unreadable = entries.filter(
    ({ state, fault, sent }) => state === "failed" && !(fault && sent === null),
  ).length;
  const screens = current.game.competition;
  const save = (file: string) => {
    setError(null);
    download(
      `rooms/${code}/competition/${file}?language=${languages().current}`,
      `riskroom-${code}-${file}`,
      current.consoleKey,
    ).catch((failure) => setError(explainError(failure)));
  };

  if (status === "lobby") {
    return (
      <>
        <section class="card stack">
          <h2>{t("console.competition.title")}</h2>
          {failed && <FailedTournament />}
          {!(listing && entries.length > 0) && (
            <Steps current={current} last={t("console.competition.step_close")} />
          )}
          <UploadEntries current={current} done={() => setListing(true)} />
          <strong>
            {t("console.competition.count", { entered, people: current.view.people.length })}
          </strong>
          <div class="main-action">
            <Button look="primary" icon="play" disabled={!entered} onClick={() => setClosing(true)}>
              {t("console.competition.close")}
            </Button>
            {(listing || current.view.people.length > 0) && (
              <Button onClick={() => setListing(!listing)}>
                {t(listing ? "console.entries.hide" : "console.entries.show")}
              </Button>
            )}
          </div>
        </section>
        {listing && screens && entries.length > 0 && (
          <section class="card stack">
            <h2>{t("console.entries.title")}</h2>
            <Entries current={current} screens={screens} numbers={numbers} entries={entries} />
          </section>
        )}
        <Script game={game} phase="entries" values={{}} />
        {closing && (
          <Dialog
            title={t("console.competition.close_title", { count: entered - unreadable })}
            close={() => setClosing(false)}
          >
            <Form
              submit={() => submit({ type: "close_entries", games, reference })}
              footer={
                <div class="row">
                  <Button look="primary">{t("console.competition.run")}</Button>
                  <Button onClick={() => setClosing(false)}>{t("common.cancel")}</Button>
                </div>
              }
            >
              {unread > 0 && <p class="muted">{t("competition.checking")}</p>}
              {count("failed") > 0 && (
                <p class="callout bad">
                  {t("console.entries.left_out", { count: count("failed") })}
                </p>
              )}
              {count("overtaken") > 0 && (
                <p class="callout">{t("console.entries.unseen", { count: count("overtaken") })}</p>
              )}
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
            </Form>
          </Dialog>
        )}
      </>
    );
  }
  if (!league) return <RunningTournament />;
  return (
    <>
      <section class="card stack">
        <h2>{t("console.competition.done")}</h2>
        <p>{t("console.competition.again")}</p>
        {error && <p class="callout bad">{error}</p>}
        <div class="row">
          {Object.entries(FILES).map(([kind, file]) => (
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
      {screens && (
        <>
          <Script game={game} phase="rankings" values={{}} />
          <LeagueTables league={league} screens={screens} rows={10} explain />
        </>
      )}
    </>
  );
}
