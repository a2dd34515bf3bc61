import { useState } from "preact/hooks";
import type { TableView } from "../../generated/api";
import { useRoom } from "../hooks";
import { tally, teamAt } from "../progress";
import { listOf, t } from "../text";
import { Button } from "../ui/Button";
import { Countdown } from "../ui/Countdown";
import { Confirm } from "../ui/Dialog";
import { Standings } from "../ui/Standings";
import { TeamBadge } from "../ui/TeamBadge";
import { NextCard } from "./NextCard";
import { Pace } from "./Pace";
import type { Desk } from "./RoomConsole";
import { Script } from "./Script";
import { UndoButton } from "./UndoButton";
import { useSettled } from "./useSettled";

const EXTRA_SECONDS = 30;
const MOST_NAMED = 8;

export function TableControls({ desk, table: tableView }: { desk: Desk; table: TableView }) {
  const room = useRoom();
  const { view, game } = desk;
  const { table, stage, podium } = tableView;
  const name = view.room.game;
  const [asking, setAsking] = useState<{
    what: "close" | "finish" | "alone";
    stage: number;
  } | null>(null);
  const settled = useSettled(stage.id);

  const undo = (
    <UndoButton info={view.room} table={table} action={view.controls[table]?.undo ?? null} />
  );
  const values = game.scriptValues(tableView, room.box);
  const several = view.tables.length > 1;
  const badge = several && <TeamBadge team={teamAt(tableView)} />;
  const lit = view.spotlight === table;
  const spotlight = several && (
    <Button
      icon="screen"
      onClick={() => room.send({ type: "spotlight", table: lit ? null : table })}
    >
      {t(lit ? "console.tables.show_all" : "console.tables.show")}
    </Button>
  );
  const board = view.room.layout !== "hall" && (
    <section class="board-preview">
      <game.Board table={tableView} />
    </section>
  );
  if (stage.kind === "over") {
    return (
      <>
        <section class="card stack">
          <h2>
            {badge} {t("results.over")}
          </h2>
          <p>
            {podium?.stopped_early && t("results.early")} {t("console.play.over")}
          </p>
          <div class="row">
            {undo}
            {spotlight}
          </div>
        </section>
        <Script game={name} phase="over" values={values} />
        {podium && <Standings room={view.room} game={game} podium={podium} rows={12} />}
        {board}
      </>
    );
  }

  const waiting = view.people.filter((person) => person.waiting && person.table === table);
  const named = listOf(waiting.slice(0, MOST_NAMED).map((person) => person.name));
  const waitingFor = t("console.play.waiting", {
    names: named,
    more: Math.max(0, waiting.length - MOST_NAMED),
  });
  const next = () => room.send({ type: "next", table, stage: stage.id });
  const press = () => {
    if (stage.held) setAsking({ what: "alone", stage: stage.id });
    else if (waiting.length) setAsking({ what: "close", stage: stage.id });
    else if (settled() && !room.pending.some((each) => each.type === "next")) next();
  };
  const { people, decided } = tally(tableView);
  const close = () => setAsking(null);
  const onPaper = view.room.purpose === "paper";
  const writing = onPaper && stage.kind === "decision";
  return (
    <>
      <section
        class="card stack"
        data-phase={stage.phase}
        data-round={stage.round}
        onClickCapture={oneClickOnly}
      >
        <div class="row spread now">
          <h2>
            {badge} {t(`${name}.phase.${stage.phase}`, { round: stage.round })}
          </h2>
          <Countdown stage={stage} />
        </div>
        {stage.paused && <p class="callout">{t("console.play.paused")}</p>}
        <p class="status">
          {writing ? (
            t("console.play.writing")
          ) : stage.held ? (
            t("console.play.held")
          ) : stage.kind !== "decision" ? (
            t(`console.play.showing.${view.room.pace}`)
          ) : people ? (
            <>
              {view.room.layout !== "rivals" && (
                <strong>{t("common.decided", { decided, people })}</strong>
              )}{" "}
              {waiting.length > 0 && waitingFor}
            </>
          ) : (
            t("console.play.only_bots")
          )}
        </p>
        <div class="main-action" hidden={writing}>
          {stage.paused && (
            <Button
              look="primary"
              icon="play"
              onClick={() => room.send({ type: "pause", table, paused: false })}
            >
              {t("console.play.resume")}
            </Button>
          )}
          <Button
            look={waiting.length || stage.paused || stage.held ? undefined : "primary"}
            icon="next"
            onClick={press}
          >
            {t(
              stage.held
                ? "console.play.alone"
                : waiting.length
                  ? "console.play.close"
                  : "console.play.next",
            )}
          </Button>
        </div>
        <div class="row">
          {!stage.paused && (
            <Button icon="pause" onClick={() => room.send({ type: "pause", table, paused: true })}>
              {t("console.play.pause")}
            </Button>
          )}
          {stage.seconds !== null && (
            <Button
              icon="clock"
              onClick={() =>
                room.send({ type: "add_time", table, stage: stage.id, seconds: EXTRA_SECONDS })
              }
            >
              {t("console.play.add_time", { seconds: EXTRA_SECONDS })}
            </Button>
          )}
          {undo}
          <Button icon="flag" onClick={() => setAsking({ what: "finish", stage: stage.id })}>
            {t("console.play.finish")}
          </Button>
          {spotlight}
        </div>
        <NextCard desk={desk} table={tableView} />
        {!onPaper && <Pace pace={view.room.pace} />}
      </section>
      <Script game={name} phase={stage.phase} values={values} onPaper={onPaper} />
      {board}
      {asking?.what === "close" && asking.stage === stage.id && (
        <Confirm
          title={t("console.play.close_title", { count: waiting.length })}
          action={t("console.play.close_now")}
          close={close}
          confirm={next}
        >
          <p>{waitingFor}</p>
          <p>{t(`${name}.console.time_out`)}</p>
        </Confirm>
      )}
      {asking?.what === "alone" && asking.stage === stage.id && (
        <Confirm
          title={t("console.play.alone")}
          action={t("console.play.close_now")}
          close={close}
          confirm={next}
        >
          <p>{t("console.play.alone_warning")}</p>
        </Confirm>
      )}
      {asking?.what === "finish" && (
        <Confirm
          title={t("console.play.finish_title")}
          action={t("console.play.finish_now")}
          danger
          close={close}
          confirm={() => room.send({ type: "finish", table })}
        >
          <p>{t("console.play.finish_warning")}</p>
        </Confirm>
      )}
    </>
  );
}

/** The second half of a double click would land on whatever took the button's place. */
function oneClickOnly(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
