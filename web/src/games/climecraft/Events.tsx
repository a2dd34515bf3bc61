import { present } from "../../shell/present";
import { listOf } from "../../shell/text";
import { Icon } from "../../shell/ui/Icon";
import { Pages } from "../../shell/ui/Pages";
import type { Aftermath, Check, Clause, EventCard, Impact } from "./generated";
import { Glyph, Points, Purse, SeatMark } from "./pieces";
import { type Scene, numbered, shortNameAt, say, useCards } from "./terms";

const RESULTS = ["hit", "rewarded", "protected", "missed", "not_exposed"] as const;

/** Of an event's clauses, the result that matters most. */
export function resultOf({ verdicts }: Impact): (typeof RESULTS)[number] {
  return RESULTS.find((each) => verdicts.some(({ result }) => result === each)) ?? "not_exposed";
}

function measure({ types, near }: Clause, { measure: name }: Pick<Check, "measure">): string {
  if (name !== "cards") return say(`score.${name}.name`);
  const kinds = types.map((type) => say(`type.${type}.short`)).join(say("event.or"));
  return say("event.cards", { kinds, near: near ?? "anywhere" });
}

/** What an event asks of a city. */
export function demands({ clauses }: EventCard): string[] {
  return clauses.map((clause) => {
    const needs = clause.needs.map((need) =>
      say("event.need", { count: need.least, measure: measure(clause, need) }),
    );
    const values = { cities: clause.cities, needs: listOf(needs), any: needs.length > 0 };
    return say(clause.lose ? "event.protects" : "event.rewards", values);
  });
}

export function Omen() {
  return (
    <div class="cc-event face-down" role="img" aria-label={say("event.face_down")}>
      <Icon name="help" />
    </div>
  );
}

export function EventFace({ event }: { event: EventCard }) {
  return (
    <section class={`cc-event ${event.kind}`} data-news="">
      <Glyph id={event.picture} />
      <div>
        <small>{say(`event.${event.kind}`)}</small>
        <h2>{event.name}</h2>
        <p>{event.text}</p>
      </div>
      <p class="cc-demands">{demands(event).join(" ")}</p>
    </section>
  );
}

/** How an event went for one player, and unless `brief`, how far short they fell. */
function Verdict({
  event,
  impact,
  name,
  brief,
}: {
  event: EventCard;
  impact: Impact;
  name: string;
  brief?: boolean;
}) {
  const result = resultOf(impact);
  const gaps = impact.verdicts.flatMap(({ result: own, checks }, index) =>
    checks
      .filter(({ had, needed }) => had < needed && (own === "hit" || own === "missed"))
      .map((check) =>
        say("event.gap", {
          count: check.needed - check.had,
          measure: measure(present(event.clauses[index]), check),
        }),
      ),
  );
  return (
    <div class={`cc-verdict ${result}`}>
      <p class="row spread">
        <strong>
          <Icon name={result === "hit" ? "warning" : result === "missed" ? "minus" : "check"} />{" "}
          {say(`event.result.${result}`, { name })}
        </strong>
        <span>
          <Purse of={impact.change.resources} change />
          <Points of={impact.change.scores} change />
        </span>
      </p>
      {!brief && gaps.length > 0 && (
        <small>{say("event.short", { gaps: listOf(gaps), result })}</small>
      )}
    </div>
  );
}

/** An event, and what it did to everyone. `first` leads the list, and then those who were hit. */
export function Struck(props: Scene & { aftermath: Aftermath; first?: number }) {
  const { mates, aftermath, first } = props;
  const event = numbered(useCards().events, aftermath.event);
  const rows = aftermath.impacts.map((impact, seat) => ({ impact, seat }));
  const place = ({ seat, impact }: (typeof rows)[number]) =>
    seat === first ? -1 : RESULTS.indexOf(resultOf(impact));
  rows.sort((a, b) => place(a) - place(b));
  const crowded = first === undefined && rows.length > 5;
  return (
    <>
      <EventFace event={event} />
      <Pages class={crowded ? "cc-impacts crowded" : "cc-impacts"}>
        {rows.map(({ impact, seat }) => (
          <li
            key={seat}
            class={seat === first ? "own" : ""}
            data-news={seat === first ? "" : undefined}
          >
            <SeatMark seat={seat} />
            <Verdict
              event={event}
              impact={impact}
              name={shortNameAt(mates, seat)}
              brief={crowded}
            />
          </li>
        ))}
      </Pages>
    </>
  );
}
