import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SheetPage, PageView } from "../../generated/api";
import type { SeatOf, SheetProps } from "../../shell/games";
import { useRoom, useStored } from "../../shell/hooks";
import { present } from "../../shell/present";
import { listOf, t } from "../../shell/text";
import { Button } from "../../shell/ui/Button";
import { TeamBadge } from "../../shell/ui/TeamBadge";
import {
  type Box,
  type Cells,
  beside,
  boxesOf,
  cellOf,
  cellsOf,
  differ,
  entriesOf,
  firstFault,
  isBidding,
  isValid,
  oneKeyEach,
  press,
} from "./cells";
import { Scores } from "./pieces";
import type { Predictions } from "./terms";

const EDITING_KEYS = /^(Backspace|Delete|Arrow\w+)$/;
const MIRRORED: Record<string, string> = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };
const MAX_LISTED = 5;

const keyOf = ({ phase, round }: SheetPage) => `${phase}.${round}`;
const titleOf = ({ phase, round }: SheetPage, short = false) =>
  t("predictions.console.sheet.page", { phase, round, short });

function nameOf(seat: SeatOf<Predictions> | undefined): string {
  return (
    listOf(seat?.mates.find((mate) => mate.seat === seat.seat)?.names ?? []) ||
    t("predictions.console.sheet.left")
  );
}

/** For real dice and beans: a page for each decision, and on it a row for each team. */
export function Sheet({ sheet: { seats, people, pages }, write, next }: SheetProps<Predictions>) {
  const first = present(seats[0]);
  const { terms, history } = first.game;
  const [stored, store] = useStored<Record<string, Cells | undefined>>(
    `pages.${useRoom().code}`,
    {},
  );
  const [chosen, choose] = useState<string | null>(null);
  const [corrected, setCorrected] = useState<{ title: string; phase: string } | null>(null);
  const [tried, setTried] = useState(false);
  /** A draft that the server has taken. It stays up until the sheet that holds it arrives. */
  const [taken, setTaken] = useState<{ key: string; stage: number } | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const adding = useRef(false);
  const drafts = useRef(stored); // Keys may come faster than the sheet is drawn.

  const sitters = seats.map(({ seat, team }) => ({ seat, team, person: people[seat] ?? null }));
  const opened = ({ page, state }: PageView) => {
    const practice = page.phase === "practice";
    const then = history.find((each) => each.round === page.round && each.practice === practice);
    const regional = (state === "played" && then?.regional_sides) || terms.regional_sides;
    const limits = { beans: terms.starting_beans, regional, local: terms.local_sides };
    const boxes = boxesOf(page, sitters, limits);
    const saved = cellsOf(page, boxes);
    const cells = { ...saved, ...drafts.current[keyOf(page)] };
    return { boxes, cells, unsaved: state === "played" && differ(boxes, saved, cells) };
  };
  const played = pages.filter(({ state }) => state === "played");
  const past = played.find(({ page }) => keyOf(page) === chosen);
  const shown = past ?? pages.find(({ state }) => state === "open");
  const key = shown ? keyOf(shown.page) : "";
  const { boxes, cells } = shown ? opened(shown) : { boxes: [], cells: {} };
  const fault = firstFault(boxes, cells);
  const now = `${first.stage.phase}.${first.stage.round}`;

  const keep = (typed: Cells | undefined, page = key) => {
    drafts.current = { ...drafts.current, [page]: typed };
    store(drafts.current);
  };
  const focus = (at: number) => {
    const stops = form.current?.querySelectorAll<HTMLElement>(".box, .buttons [type=submit]");
    (stops?.[at] ?? form.current?.querySelector<HTMLElement>(".pages [aria-current]"))?.focus();
  };
  useLayoutEffect(() => {
    setTried(false);
    if (!document.querySelector(".dialog")) focus(fault >= 0 ? fault : beside(boxes, -1, 1));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only as a page comes up
  }, [key, now, people.join()]);

  const arrived = taken !== null && taken.stage !== first.stage.id;
  useLayoutEffect(() => {
    if (!arrived) return;
    keep(undefined, taken.key);
    setTaken(null);
    choose(null);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only as it arrives
  }, [arrived]);

  const type = (at: number, keys: string[]) => {
    if (!shown) return;
    const start = { cells: opened(shown).cells, at, adding: adding.current };
    const end = keys.reduce((typing, each) => press(boxes, typing, each), start);
    if (end.cells !== start.cells) keep(end.cells);
    focus(end.at);
    adding.current = end.adding;
  };
  const turn = (by: number) => {
    const to = played[Math.max(0, (past ? played.indexOf(past) : played.length) + by)];
    choose(to ? keyOf(to.page) : null);
  };
  const discard = () => {
    keep(undefined);
    choose(null);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const { target } = event;
    if (!(target instanceof HTMLElement)) return;
    const at = target.matches("[type=submit]") ? boxes.length : Number(target.dataset.at);
    const mirrored = document.documentElement.dir === "rtl" && MIRRORED[event.key];
    if (event.key === "PageUp" || event.key === "PageDown") turn(event.key === "PageUp" ? -1 : 1);
    else if (event.key === "Escape" && past) discard();
    else if (shown && at >= 0 && EDITING_KEYS.test(event.key)) type(at, [mirrored || event.key]);
    else if (!(event.key === "Enter" && event.repeat)) return;
    event.preventDefault();
  };
  const submit = async () => {
    if (!shown) return next();
    const typed = opened(shown);
    const wrong = firstFault(boxes, typed.cells);
    setTried(wrong >= 0 && drafts.current[key] !== undefined);
    if (wrong >= 0) return focus(wrong);
    if (past && !typed.unsaved) return discard();
    if (!(await write(shown.page, entriesOf(boxes, typed.cells)))) return;
    setCorrected(past ? { title: titleOf(past.page), phase: now } : null);
    setTaken({ key, stage: first.stage.id });
  };

  const labelOf = ({ kind, team, seat }: Box) =>
    t(`predictions.console.sheet.${kind}`, { number: team + 1, name: nameOf(seats[seat ?? -1]) });
  const isWrong = (box: Box) => {
    const cell = cellOf(cells, box);
    return !isValid(box, cell) && (tried || cell.text !== "");
  };
  const field = (team: number, seat: number | null) => {
    const at = boxes.findIndex((each) => each.team === team && each.seat === seat);
    const box = boxes[at];
    if (!box) return null;
    const cell = cellOf(cells, box);
    return (
      <>
        {box.kind === "local" && (
          <label class={cell.prepared ? "prepared on" : "prepared"}>
            <input
              type="checkbox"
              tabIndex={-1}
              checked={cell.prepared}
              onChange={() => {
                keep({ ...cells, [box.id]: { ...cell, prepared: !cell.prepared } });
                focus(at);
              }}
            />
            {t("predictions.console.sheet.prepared")}
          </label>
        )}
        <input
          class="box"
          data-at={at}
          inputMode="numeric"
          autocomplete="off"
          aria-label={labelOf(box)}
          aria-invalid={isWrong(box)}
          value={cell.text}
          onFocus={(event) => {
            event.currentTarget.select();
            adding.current = false;
          }}
          onInput={(event) => {
            event.currentTarget.value = cell.text;
            if (event.inputType.startsWith("delete")) type(at, ["Delete"]);
            else type(at, Array.from(event.data ?? ""));
          }}
        />
      </>
    );
  };
  const isUnsaved = (each: PageView) => stored[keyOf(each.page)] && opened(each).unsaved;
  const tab = (each: PageView) => {
    const flagged = Object.keys(each.counted).length > 0;
    const unsaved = isUnsaved(each);
    return (
      <button
        key={keyOf(each.page)}
        type="button"
        class={flagged || unsaved ? "flagged" : ""}
        aria-label={titleOf(each.page)}
        aria-current={each === shown ? "page" : undefined}
        disabled={each.state === "undone"}
        onClick={() => choose(each.state === "played" ? keyOf(each.page) : null)}
      >
        {titleOf(each.page, true)}
        {flagged && " !"}
        {unsaved && " *"}
      </button>
    );
  };
  const impossible = played.flatMap(({ page, counted }) =>
    Object.entries(counted).map(([seat, { kind, beans }]) =>
      t("predictions.console.sheet.impossible", {
        page: titleOf(page),
        name: nameOf(seats[Number(seat)]),
        kind: String(kind),
        beans: Number(beans ?? 0),
      }),
    ),
  );
  const forgotten = played.filter((each) => each !== past && isUnsaved(each));
  const wrong = boxes.find(isWrong);
  const widest = Math.max(...seats.map((seat) => seat.mates.length));
  const over = first.stage.kind === "over";
  const bidding = shown !== undefined && isBidding(shown.page.phase);
  /** After a past page. A practice round leaves nothing to show. */
  const scoresOf = (seat: SeatOf<Predictions>) => {
    if (!past) return { beans: seat.game.beans, crises: seat.game.crises };
    return past.page.phase === "practice" ? undefined : past.scores[seat.seat];
  };
  return (
    <form
      class={past ? "card stack sheet past" : "card stack sheet"}
      ref={form}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      {played.length > 0 || pages.length > 1 ? (
        <nav class="pages" aria-label={t("predictions.console.sheet.pages")}>
          {pages.filter(({ state }) => state !== "undone").map(tab)}
          {!pages.some(({ state }) => state === "open") && (
            <button
              type="button"
              aria-current={past ? undefined : "page"}
              onClick={() => choose(null)}
            >
              {t("predictions.console.sheet.now")}
            </button>
          )}
          {pages.filter(({ state }) => state === "undone").map(tab)}
        </nav>
      ) : null}
      {shown && (
        <h2>
          {past
            ? t("predictions.console.sheet.correcting", { page: titleOf(past.page) })
            : titleOf(shown.page)}
        </h2>
      )}
      <p>
        {t("predictions.console.sheet.hint", {
          phase: shown ? (bidding ? "bid" : "round") : "shown",
        })}{" "}
        <small>
          {shown && t("predictions.console.sheet.keys", { quick: oneKeyEach(boxes), bidding })}{" "}
          {played.length > 0 && !past && t("predictions.console.sheet.turning")}
        </small>
      </p>
      {corrected?.phase === now && !past && (
        <p role="status">
          <strong>{t("predictions.console.sheet.corrected", { page: corrected.title })}</strong>
        </p>
      )}
      {forgotten.length > 0 && (
        <p class="callout">
          {t("predictions.console.sheet.unsaved", {
            pages: listOf(forgotten.map(({ page }) => titleOf(page))),
          })}
        </p>
      )}
      {impossible.length > 0 && (
        <div class="callout" role="status">
          {impossible.slice(0, MAX_LISTED).map((text) => (
            <p key={text}>{text}</p>
          ))}
          <small>{t("predictions.console.sheet.mend", { count: impossible.length })}</small>
        </div>
      )}
      {Array.from(new Set(seats.map((seat) => seat.team)), (team) => {
        const own = seats.filter((seat) => seat.team === team);
        const { has_forecast, has_drr } = present(own[0]).game;
        return (
          <div key={team} class="row">
            <div>
              <p>
                <TeamBadge team={team} />
                <small>
                  {has_forecast && t("predictions.forecast.name")}{" "}
                  {has_drr && t("predictions.drr.name")}
                </small>
              </p>
              {field(team, null)}
            </div>
            {own.map((seat) => {
              const scores = scoresOf(seat);
              return (
                <div key={seat.seat} class={shown?.counted[seat.seat] ? "flagged" : ""}>
                  <p>
                    <bdi>{nameOf(seat)}</bdi>
                    {shown?.counted[seat.seat] && " !"}
                    {shown && scores && (
                      <small>
                        {past
                          ? t("predictions.console.sheet.after", { count: scores.beans ?? 0 })
                          : t("predictions.beans", { count: scores.beans ?? 0 })}
                      </small>
                    )}
                  </p>
                  {shown ? field(team, seat.seat) : scores && <Scores scores={scores} />}
                </div>
              );
            })}
            {Array.from({ length: widest - own.length }, (_, place) => (
              <div key={`gap${place}`} />
            ))}
          </div>
        );
      })}
      {wrong && (
        <p class="callout bad" role="alert">
          {t("predictions.console.sheet.fault", {
            box: labelOf(wrong),
            least: wrong.least,
            most: wrong.most,
          })}
        </p>
      )}
      {(shown || !over) && (
        <div class="buttons" onClickCapture={(event) => event.detail > 1 && event.preventDefault()}>
          <Button look="primary">
            {shown
              ? t(`predictions.console.sheet.${past ? "save" : "submit"}`)
              : t("console.play.next")}
          </Button>
          {past && <Button onClick={discard}>{t("common.cancel")}</Button>}
        </div>
      )}
    </form>
  );
}
