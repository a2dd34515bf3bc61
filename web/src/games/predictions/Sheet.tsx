import { useRef } from "preact/hooks";
import type { SeatView } from "../../generated/api";
import type { SheetProps } from "../../shell/games";
import { useRoom, useStored } from "../../shell/hooks";
import { t } from "../../shell/text";
import { Button } from "../../shell/ui/Button";
import { TeamBadge, mateName } from "../../shell/ui/TeamBadge";
import type { PlayerView } from "./generated";
import { Scores } from "./pieces";

const viewOf = (seat: SeatView) => seat.game as PlayerView;
const mateOf = (seat: SeatView) => seat.mates.find((mate) => mate.seat === seat.seat);

function moveOn(input: HTMLInputElement): void {
  const found = input.form?.querySelectorAll<HTMLElement>("[type=number], [type=submit]");
  const stops = Array.from(found ?? []);
  stops[stops.indexOf(input) + 1]?.focus();
}

/** For real dice and beans: a row for each team, in the order that they would call it out. */
export function Sheet({ seats, submit }: SheetProps) {
  const [first] = seats as [SeatView];
  const { phase, terms } = viewOf(first);
  const { id: stage, kind } = first.stage;
  const [kept, keep] = useStored<{ stage: number; cells: Record<string, string> }>(
    `sheet.${useRoom().code}`,
    {
      stage,
      cells: {},
    },
  );
  const cells = kept.stage === stage ? kept.cells : {};
  const write = (name: string, text: string) => keep({ stage, cells: { ...cells, [name]: text } });
  const number = (name: string) => (cells[name] ? Number(cells[name]) : null);
  const typing = useRef(false);
  const bidding = phase.endsWith("_bid");
  const teams = Array.from(new Set(seats.map((seat) => seat.team)));

  /** A number, which moves on to the next once no further digit could follow. */
  const box = (name: string, label: string, least: number, most: number, toggle?: () => void) => (
    <input
      type="number"
      required
      min={least}
      max={most}
      aria-label={label}
      value={cells[name] ?? ""}
      onFocus={(event) => {
        event.currentTarget.select();
        typing.current = false;
      }}
      onKeyDown={(event) => {
        const { key, currentTarget: input } = event;
        // After a 1 that might have become a 10, any other digit is the next player's.
        if (typing.current && /^\d$/.test(key) && Number(input.value + key) > most) moveOn(input);
        if (key !== " " || !toggle) return;
        event.preventDefault();
        toggle();
      }}
      onInput={({ currentTarget: input }) => {
        write(name, input.value);
        typing.current = input.validity.valid;
        const whole = !input.valueAsNumber || 10 * input.valueAsNumber > most;
        if (input.validity.valid && whole) moveOn(input);
      }}
    />
  );
  const entry = (seat: SeatView) => {
    const [name, at] = [mateName(mateOf(seat)), seat.seat];
    if (bidding)
      return box(`bid${at}`, t("predictions.console.sheet.bid", { name }), 0, viewOf(seat).beans);
    const able = seat.offers.length > 1;
    const toggle = () => able && write(`prepared${at}`, cells[`prepared${at}`] ? "" : "1");
    return (
      <>
        <label class={cells[`prepared${at}`] ? "prepared on" : "prepared"}>
          <input
            type="checkbox"
            disabled={!able}
            checked={Boolean(cells[`prepared${at}`])}
            onChange={toggle}
          />
          {t("predictions.console.sheet.prepared")}
        </label>
        {box(
          `local${at}`,
          t("predictions.console.sheet.local", { name }),
          1,
          terms.local_sides,
          toggle,
        )}
      </>
    );
  };
  const send = (event: Event) => {
    event.preventDefault();
    const move = (at: number) =>
      bidding
        ? { kind: "bid", beans: number(`bid${at}`) }
        : { kind: cells[`prepared${at}`] ? "prepare" : "wait" };
    const people = seats.filter((seat) => !mateOf(seat)?.bot);
    submit({
      before: bidding ? [] : teams.map((team) => number(`regional${team}`)),
      moves: Object.fromEntries(people.map(({ seat }) => [seat, move(seat)])),
      after: bidding ? [] : seats.map(({ seat }) => number(`local${seat}`)),
    });
  };
  const open = kind === "decision";
  return (
    <form class="card stack sheet" onSubmit={send}>
      <p>
        {t("predictions.console.sheet.hint", {
          phase: open ? (bidding ? "bid" : "round") : "shown",
        })}
      </p>
      {teams.map((team) => {
        const own = seats.filter((seat) => seat.team === team);
        const { has_forecast, has_drr } = viewOf(own[0] as SeatView);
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
              {open &&
                !bidding &&
                box(
                  `regional${team}`,
                  t("predictions.console.sheet.regional", { number: team + 1 }),
                  1,
                  terms.regional_sides,
                )}
            </div>
            {own.map((seat) => (
              <div key={seat.seat}>
                <p>
                  <bdi>{mateName(mateOf(seat))}</bdi>
                  {open && <small>{t("predictions.beans", { count: viewOf(seat).beans })}</small>}
                </p>
                {open ? (
                  !mateOf(seat)?.bot && entry(seat)
                ) : (
                  <Scores scores={{ beans: viewOf(seat).beans, crises: viewOf(seat).crises }} />
                )}
              </div>
            ))}
          </div>
        );
      })}
      {open && <Button look="primary">{t("predictions.console.sheet.submit")}</Button>}
    </form>
  );
}
