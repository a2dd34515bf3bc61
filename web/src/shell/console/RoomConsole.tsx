import { useEffect, useState } from "preact/hooks";
import type { ConsoleView, RoomLinks } from "../../generated/api";
import { call, persistently } from "../api";
import { type GameScreens, useRoomGame } from "../games";
import { useConnection, useJoinAddress, useTitle } from "../hooks";
import { explain, explainError, t } from "../text";
import { Button } from "../ui/Button";
import { Language } from "../ui/Language";
import { RoomFrame } from "../ui/RoomFrame";
import type { PageProps } from "./Console";
import { CompetitionControls } from "./CompetitionControls";
import { ConnectionCheck } from "./ConnectionCheck";
import { Debrief, DebriefInvitation } from "./Debrief";
import { Downloads } from "./Downloads";
import { LinksDialog } from "./LinksDialog";
import { LobbyControls } from "./LobbyControls";
import { Paper } from "./Paper";
import { People } from "./People";
import { TableCards } from "./TableCards";
import { TableControls } from "./TableControls";
import { Tables } from "./Tables";
import { downloadRoom } from "./download";

/** What every part of a room's console is given. */
export interface Desk {
  view: ConsoleView;
  game: GameScreens;
  consoleKey: string;
  /** Where phones join: null if they cannot, undefined until that is known. */
  address: string | null | undefined;
  projector: string;
  printCards: () => void;
  checkConnection: () => void;
}

export function RoomConsole({ code, consoleKey, go }: PageProps & { code: string }) {
  const connection = useConnection<ConsoleView>(code, "console", consoleKey);
  const address = useJoinAddress(connection);
  const [links, setLinks] = useState<RoomLinks>();
  const [sharing, setSharing] = useState(false);
  const [checking, setChecking] = useState(false);
  const [exporting, setExporting] = useState(false);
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
    <Button look="quiet" icon="back" onClick={() => go("")}>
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
  const desk: Desk = { view, game, consoleKey, address, projector, printCards, checkConnection };
  if (printing) return <TableCards desk={desk} close={() => setPrinting(false)} />;
  const table = view.tables[chosen];
  const onPaper = room.purpose === "paper";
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
          <Button look="quiet" icon="screen" href={projector} newTab>
            {t("console.projector")}
          </Button>
          <Button look="quiet" icon="phone" onClick={() => setSharing(true)}>
            {t("console.links.title")}
          </Button>
          {view.tables.length > 0 && (
            <Button look="quiet" icon="download" onClick={() => setExporting(true)}>
              {t("console.downloads.title", { count: 1 })}
            </Button>
          )}
          <Button look="quiet" icon="download" onClick={download}>
            {t("console.download")}
          </Button>
        </header>
        {/* Commands are not queued while offline: "finish" must not fire minutes later. */}
        <fieldset disabled={!connection.online}>
          <main class={view.debrief ? "columns debriefing" : "columns"}>
            {view.debrief ? (
              <Debrief desk={desk} debrief={view.debrief} />
            ) : (
              <>
                <div class="stack">
                  {error && <p class="callout bad">{error}</p>}
                  {view.competition ? (
                    <CompetitionControls desk={desk} competition={view.competition} />
                  ) : (
                    room.status === "lobby" && !onPaper && <LobbyControls desk={desk} />
                  )}
                  {table && room.status === "finished" && <DebriefInvitation desk={desk} />}
                  {table && <TableControls key={table.table} desk={desk} table={table} />}
                </div>
                <div class="stack everyone">
                  {view.tables.length > 1 && <Tables desk={desk} chosen={chosen} choose={choose} />}
                  {onPaper && room.status !== "finished" && <Paper desk={desk} />}
                  <People desk={desk} />
                </div>
              </>
            )}
            {room.purpose === "rehearsal" && (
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
        {checking && <ConnectionCheck desk={desk} close={() => setChecking(false)} />}
        {sharing && <LinksDialog desk={desk} close={() => setSharing(false)} />}
      </div>
    </RoomFrame>
  );
}
