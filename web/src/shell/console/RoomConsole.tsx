import { useEffect, useState } from "preact/hooks";
import type { ConsoleView, RoomLinks } from "../../generated/api";
import { call, persistently } from "../api";
import { useConnection, useJoinAddress, useTitle } from "../hooks";
import { explain, explainError, t } from "../text";
import { AtTable } from "../ui/AtTable";
import { Button } from "../ui/Button";
import { Language } from "../ui/Language";
import { RoomFrame } from "../ui/RoomFrame";
import { useRoomGame } from "../useGame";
import { wayOf } from "../ways";
import { Guide } from "./Guide";
import { Downloads } from "./Downloads";
import { ArmsCard } from "./arms/ArmsCard";
import { CompetitionControls } from "./competition/CompetitionControls";
import { Debrief, DebriefInvitation } from "./debrief/Debrief";
import { downloadRoom } from "./download";
import { EarlyAction, EarlyInvitation } from "./early/EarlyAction";
import { OurPlan, PlanInvitation } from "./ourplan/OurPlan";
import { Homework } from "./homework/Homework";
import { Progress } from "./homework/Progress";
import { ConnectionCheck } from "./lobby/ConnectionCheck";
import { LinksDialog } from "./lobby/LinksDialog";
import { LobbyControls } from "./lobby/LobbyControls";
import { TableCards } from "./lobby/TableCards";
import { Paper } from "./paper/Paper";
import { People } from "./people/People";
import { TableControls } from "./play/TableControls";
import { Tables } from "./play/Tables";
import type { CurrentRoom, PageProps } from "./props";
import { RunAgain } from "./rooms/RunAgain";
import { Study } from "./study/Study";

export function RoomConsole({ code, consoleKey, go }: PageProps & { code: string }) {
  const connection = useConnection<ConsoleView>(code, "console", consoleKey);
  const address = useJoinAddress(connection);
  const [links, setLinks] = useState<RoomLinks>();
  const [sharing, setSharing] = useState(false);
  const [checking, setChecking] = useState(false);
  const [exporting, setExporting] = useState(false);
  const [repeating, setRepeating] = useState(false);
  const [printing, setPrinting] = useState(false);
  const [chosen, choose] = useState(0);
  const [error, setError] = useState<string | null>(null);
  const { view, refusal } = connection;
  const game = useRoomGame(connection);
  useTitle(t("console.room_title", { code }));
  useEffect(() => {
    persistently(() => call<RoomLinks>(`rooms/${code}`, { key: consoleKey })).then(
      setLinks,
      () => undefined, // The connection is refused too, and says why.
    );
  }, [code, consoleKey]);

  const back = (
    <Button look="quiet" icon="back" onClick={() => go({})}>
      {t("console.all_rooms")}
    </Button>
  );
  if (refusal) {
    return (
      <main class="no-key card stack">
        <p>{explain(refusal)}</p>
        {back}
      </main>
    );
  }
  if (!view || !game || !links) return <RoomFrame connection={connection}>{null}</RoomFrame>;

  const { room } = view;
  const projector = `projector?room=${code}#key=${links.projector_key}`;
  const printCards = () => {
    setSharing(false);
    setPrinting(true);
  };
  const checkConnection = () => {
    setSharing(false);
    setChecking(true);
  };
  const current: CurrentRoom = {
    view,
    game,
    consoleKey,
    address,
    projector,
    printCards,
    checkConnection,
  };
  if (printing) return <TableCards current={current} close={() => setPrinting(false)} />;
  const table = view.tables[chosen];
  const { onPaper, rehearsing } = wayOf(room);
  const download = () => {
    setError(null);
    downloadRoom(code, consoleKey).catch((failure) => setError(explainError(failure)));
  };
  return (
    <RoomFrame connection={connection} offline="console.offline">
      <div class={`console ${room.purpose}`}>
        <header class="console-bar">
          {back}
          <h1>
            <span class="code">{code}</span> <bdi>{room.title || t(`${room.game}.title`)}</bdi>
          </h1>
          <Language />
          <Guide />
          <Button look="quiet" icon="screen" href={projector} newTab>
            {t("console.projector")}
          </Button>
          <Button look="quiet" icon="phone" onClick={() => setSharing(true)}>
            {t("console.links.title")}
          </Button>
          {(view.tables.length > 0 || (room.homework && view.people.length > 0)) && (
            <Button look="quiet" icon="download" onClick={() => setExporting(true)}>
              {t("console.downloads.title", { count: 1 })}
            </Button>
          )}
          <Button look="quiet" icon="download" onClick={download}>
            {t("console.download")}
          </Button>
          {room.status === "finished" && (
            <Button look="quiet" icon="plus" onClick={() => setRepeating(true)}>
              {t("console.again.button")}
            </Button>
          )}
        </header>
        {error && (
          <p class="callout bad" role="alert">
            {error}
          </p>
        )}
        {/* Commands are not queued while offline: "finish" must not fire minutes later. */}
        <fieldset disabled={!connection.online}>
          <main
            class={`columns ${view.debrief || view.early?.page || view.our_plan?.page ? "debriefing" : room.status}`}
          >
            {view.debrief ? (
              <Debrief current={current} debrief={view.debrief} />
            ) : view.early?.page ? (
              <EarlyAction early={view.early} page={view.early.page} />
            ) : view.our_plan?.page ? (
              <OurPlan game={game} page={view.our_plan.page} stamp={view.our_plan.stamp} />
            ) : room.homework ? (
              <>
                <div class="stack">
                  <Homework current={current} homework={room.homework} />
                </div>
                <div class="stack everyone">
                  <Study current={current} />
                  <Progress current={current} />
                  <ArmsCard view={view} />
                </div>
              </>
            ) : (
              <>
                <div class="stack">
                  {view.competition ? (
                    <CompetitionControls current={current} competition={view.competition} />
                  ) : (
                    room.status === "lobby" && !onPaper && <LobbyControls current={current} />
                  )}
                  {table && room.status === "finished" && <DebriefInvitation current={current} />}
                  {view.early && <EarlyInvitation early={view.early} />}
                  {view.our_plan && <PlanInvitation planning={view.our_plan} />}
                  {table && (
                    <AtTable game={game} table={table.table}>
                      <TableControls key={table.table} current={current} table={table} />
                    </AtTable>
                  )}
                </div>
                <div class="stack everyone">
                  {view.tables.length > 1 && (
                    <Tables current={current} chosen={chosen} choose={choose} />
                  )}
                  {onPaper ? <Paper current={current} /> : <People current={current} />}
                  {!rehearsing && <Study current={current} />}
                  <ArmsCard view={view} />
                </div>
              </>
            )}
            {rehearsing && (
              <>
                <section class="preview-projector">
                  <h2>{t("console.rehearsal.projector")}</h2>
                  <div>
                    <iframe src={projector} title={t("console.rehearsal.projector")} />
                  </div>
                </section>
                <section class="preview-phone">
                  <h2>{t("console.rehearsal.phone")}</h2>
                  <iframe src={`./?room=${code}`} title={t("console.rehearsal.phone")} />
                </section>
              </>
            )}
          </main>
        </fieldset>
        {exporting && (
          <Downloads
            game={room.game}
            codes={[code]}
            consoleKey={consoleKey}
            close={() => setExporting(false)}
          />
        )}
        {repeating && (
          <RunAgain room={room} consoleKey={consoleKey} go={go} close={() => setRepeating(false)} />
        )}
        {checking && <ConnectionCheck current={current} close={() => setChecking(false)} />}
        {sharing && <LinksDialog current={current} close={() => setSharing(false)} />}
      </div>
    </RoomFrame>
  );
}
