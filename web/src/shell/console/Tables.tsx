import { useState } from "preact/hooks";
import type { ConsoleView, TableView } from "../../generated/api";
import type { Draft } from "../connection";
import { useRoom, useTick } from "../hooks";
import { tally, teamAt } from "../progress";
import { listOf, t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { TeamBadge, teamName } from "../ui/TeamBadge";
import type { Desk } from "./RoomConsole";
import { useSettled } from "./useSettled";

const STUCK_SECONDS = 90;

/** What a table is waiting for, and whether the facilitator should walk over. */
function diagnose(view: ConsoleView, table: TableView, now: number): [string, boolean] {
  const { stage } = table;
  if (stage.kind === "over") return [t("results.finished"), false];
  if (stage.paused) return [t("projector.paused"), false];
  if (stage.held) return [t("console.tables.held"), false];
  if (!tally(table).people) return [t("common.bots"), false];
  const seated = view.people.filter((person) => person.table === table.table);
  const awaited = stage.kind === "decision" ? seated.filter((person) => person.waiting) : [];
  const away = awaited.filter((person) => person.phone !== "connected");
  const names = listOf((away.length ? away : awaited).map((person) => person.name));
  if (away.length) return [t("console.tables.away", { names }), true];
  if (stage.kind === "pause" && view.room.pace === "facilitator")
    return [t("console.tables.for_you"), false];
  const idle = now - (view.controls[table.table]?.stirred_at ?? now);
  const waiting = names
    ? t("console.play.waiting", { names, more: 0 })
    : t("console.tables.reading");
  if (idle < STUCK_SECONDS) return [waiting, false];
  return [t("console.tables.stuck", { minutes: Math.round(idle / 60), waiting }), true];
}

interface Props {
  desk: Desk;
  chosen: number;
  choose: (table: number) => void;
}

/** Every table of the room, and the controls that work on all of them. */
export function Tables({ desk: { view, game }, chosen, choose }: Props) {
  const room = useRoom();
  useTick(2000);
  const [finishing, setFinishing] = useState(false);
  const rows = view.tables
    .map((table) => ({ table, verdict: diagnose(view, table, room.now()) }))
    .sort((a, b) => teamAt(a.table) - teamAt(b.table));
  const stuck = rows.filter(({ verdict }) => verdict[1]).map(({ table }) => table);
  const running = view.tables.filter(({ stage }) => stage.kind !== "over");
  const ready = running.filter(
    ({ stage }) => stage.kind === "pause" && !stage.held && !stage.paused,
  );
  const paused = running.some(({ stage }) => stage.paused);
  const settled = useSettled(Math.min(...ready.map(({ stage }) => stage.id)));
  // A table that has just moved on by itself refuses, and that is no news.
  const each = (tables: TableView[], draft: (table: TableView) => Draft) =>
    tables.forEach((table) => void room.ask(draft(table)));
  const next = () =>
    settled() && each(ready, ({ table, stage }) => ({ type: "next", table, stage: stage.id }));
  const pause = (paused: boolean) =>
    each(running, ({ table }) => ({ type: "pause", table, paused }));
  return (
    <section class="card stack">
      <h2>{t("console.tables.title", { count: view.tables.length })}</h2>
      {running.length > 0 && (
        <div class="row">
          <Button icon="next" disabled={!ready.length} onClick={next}>
            {t("console.tables.next", { count: ready.length })}
          </Button>
          {running.some(({ stage }) => !stage.paused) && (
            <Button icon="pause" onClick={() => pause(true)}>
              {t("console.tables.pause")}
            </Button>
          )}
          {paused && (
            <Button icon="play" onClick={() => pause(false)}>
              {t("console.tables.resume")}
            </Button>
          )}
          <Button icon="flag" onClick={() => setFinishing(true)}>
            {t("console.tables.finish")}
          </Button>
          {view.meets && (
            <label>
              <input
                type="checkbox"
                checked={view.room.together}
                onChange={() => room.send({ type: "configure", together: !view.room.together })}
              />{" "}
              {t("console.setup.together")}
            </label>
          )}
        </div>
      )}
      <p class={stuck.length ? "callout bad" : "muted"} role="status">
        {stuck.length
          ? t("console.tables.look", { tables: listOf(stuck.map(teamAt).map(teamName)) })
          : t("console.tables.hint")}
      </p>
      <ul class="table-rows">
        {rows.map(({ table, verdict: [status, isStuck] }) => (
          <li key={table.table}>
            <button
              class={isStuck ? "stuck" : ""}
              aria-pressed={table.table === chosen}
              onClick={() => choose(table.table)}
            >
              <span>
                <TeamBadge team={teamAt(table)} />{" "}
                {table.stage.kind !== "over" &&
                  t(`${view.room.game}.phase.${table.stage.phase}`, {
                    round: table.stage.round,
                  })}{" "}
                {view.spotlight === table.table && (
                  <Icon name="screen" label={t("console.tables.shown")} />
                )}
                <small>
                  {isStuck && <Icon name="warning" />} {status}
                </small>
              </span>
              {game.Glance && <game.Glance table={table} />}
            </button>
          </li>
        ))}
      </ul>
      {finishing && (
        <Confirm
          title={t("console.tables.finish_title", { count: running.length })}
          action={t("console.play.finish_now")}
          danger
          close={() => setFinishing(false)}
          confirm={() => each(running, ({ table }) => ({ type: "finish", table }))}
        >
          <p>{t("console.play.finish_warning")}</p>
        </Confirm>
      )}
    </section>
  );
}
