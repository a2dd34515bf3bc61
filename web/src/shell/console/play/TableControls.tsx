import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../../generated/api";
import { useAnyBox, useRoom } from "../../hooks";
import { layoutOf } from "../../layouts";
import { tally, teamAt } from "../../progress";
import { listOf, t } from "../../text";
import { Button } from "../../ui/Button";
import { Countdown } from "../../ui/Countdown";
import { Confirm } from "../../ui/Dialog";
import { Standings } from "../../ui/Standings";
import { TeamBadge } from "../../ui/TeamBadge";
import { wayOf } from "../../ways";
import { oneClickOnly } from "../clicks";
import type { CurrentRoom } from "../props";
import { NextCard } from "./NextCard";
import { Pace } from "./Pace";
import { Notes, Say, Script } from "./Script";
import { TimerWaits } from "./TimerWaits";
import { UndoButton } from "./UndoButton";
import { diagnose } from "./holdup";
import { useSettled } from "./useSettled";

const EXTRA_SECONDS = 30;
const MAX_NAMED = 8;

export function TableControls({
  current,
  table: tableView,
}: {
  current: CurrentRoom;
  table: TableView;
}) {
  const room = useRoom();
  const { view, game } = current;
  const { table, stage, podium } = tableView;
  const name = view.room.game;
  const [asking, setAsking] = useState<{
    what: "close" | "finish" | "alone";
    stage: number;
  } | null>(null);
  const settled = useSettled(stage.id);
  const over = stage.kind === "over";
  useEffect(() => void (over && setAsking(null)), [over]); // Or an undo would bring it back.

  const undo = (
    <UndoButton info={view.room} table={tableView} action={view.controls[table]?.undo ?? null} />
  );
  const values = game.scriptValues(tableView, useAnyBox(game.boxes));
  const several = view.tables.length > 1;
  const badge = several && <TeamBadge team={teamAt(tableView)} />;
  const lit = view.spotlight === table;
  const spotlight = several && !view.room.by_table && (
    <Button
      look="quiet"
      icon="screen"
      onClick={() => room.send({ type: "spotlight", table: lit ? null : table })}
    >
      {t(lit ? "console.tables.show_all" : "console.tables.show")}
    </Button>
  );
  const board = layoutOf(view.room).ownTables && (
    <section class="board-preview">
      <game.Board table={tableView} />
    </section>
  );
  if (over) {
    return (
      <>
        <section class="card stack">
          <h2>
            {badge} {t("results.over")}
          </h2>
          <p>
            {podium?.stopped_early && t("results.early")}{" "}
            {t(wayOf(view.room).onPaper ? "console.paper.over" : "console.play.over")}
          </p>
          <div class="row tools">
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
  const named = listOf(waiting.slice(0, MAX_NAMED).map((person) => person.name));
  const waitingFor = t("console.play.waiting", {
    names: named,
    more: Math.max(0, waiting.length - MAX_NAMED),
  });
  const next = () => room.send({ type: "next", table, stage: stage.id });
  const press = () => {
    if (stage.held) setAsking({ what: "alone", stage: stage.id });
    else if (waiting.length) setAsking({ what: "close", stage: stage.id });
    else if (settled() && !room.pending.some((each) => each.type === "next")) next();
  };
  const { people, decided } = tally(tableView);
  const close = () => setAsking(null);
  const { onPaper, rehearsing } = wayOf(view.room);
  const writing = onPaper && stage.kind === "decision";
  const { why, alarm } = view.controls[table]?.holdup ?? {};
  const alarmed = alarm === "now" && !stage.paused;
  const byHand = why === "facilitator" || why === "bots_alone";
  const script = { game: name, phase: stage.phase, values, onPaper };
  const pause = (paused: boolean) => room.send({ type: "pause", table, paused });
  // On paper, the sheet has this button, where the keys are.
  const goOn = !onPaper && (
    <Button
      look={stage.paused ? "quiet" : waiting.length || stage.held ? undefined : "primary"}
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
  );
  return (
    <>
      <section class="card stack cue" data-phase={stage.phase} data-round={stage.round}>
        <div class="row spread now">
          <h2>
            {badge} {t(`${name}.phase.${stage.phase}`, { round: stage.round })}
          </h2>
          <Countdown stage={stage} />
        </div>
        {alarmed && (
          <p class="callout bad" role="status">
            {diagnose(view, tableView, room.now())[0]}
          </p>
        )}
        <Say {...script} />
        {stage.paused && (
          <p class="callout">
            {t(stage.open ? "console.play.second_thoughts" : "console.play.paused")}
          </p>
        )}
        <p class="status" hidden={stage.paused && stage.kind !== "decision"}>
          {writing ? (
            t("console.play.writing")
          ) : stage.held ? (
            t("console.play.held")
          ) : stage.kind !== "decision" ? (
            t(`console.play.showing.${byHand ? "facilitator" : view.room.pace}`)
          ) : people ? (
            <>
              {!layoutOf(view.room).takesTurns && !game.decidedByOne?.includes(stage.phase) && (
                <strong>{t("common.decided", { decided, people })}</strong>
              )}{" "}
              {waiting.length > 0 && waitingFor}
            </>
          ) : (
            t("console.play.only_bots")
          )}
        </p>
        <div class="main-action" onClickCapture={oneClickOnly}>
          {stage.paused ? (
            <Button look="primary" icon="play" onClick={() => pause(false)}>
              {t("console.play.resume")}
            </Button>
          ) : (
            goOn
          )}
        </div>
        <div class="row tools" onClickCapture={oneClickOnly}>
          <Button look="quiet" icon="pause" disabled={stage.paused} onClick={() => pause(true)}>
            {t("console.play.pause")}
          </Button>
          {stage.seconds !== null && (
            <Button
              look="quiet"
              icon="clock"
              onClick={() =>
                room.send({ type: "add_time", table, stage: stage.id, seconds: EXTRA_SECONDS })
              }
            >
              {t("console.play.add_time", { seconds: EXTRA_SECONDS })}
            </Button>
          )}
          {undo}
          <Button
            look="quiet"
            icon="flag"
            onClick={() => setAsking({ what: "finish", stage: stage.id })}
          >
            {t("console.play.finish")}
          </Button>
          {spotlight}
          {stage.paused && goOn}
        </div>
        {!onPaper && (
          <div>
            <Notes {...script} open={rehearsing} />
            <details class="fold">
              <summary>{t("console.play.more")}</summary>
              <div class="stack">
                <Pace pace={view.room.pace} />
                <NextCard current={current} table={tableView} />
              </div>
            </details>
          </div>
        )}
      </section>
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
          <TimerWaits tables={[tableView]} />
        </Confirm>
      )}
    </>
  );
}
