import { Icon } from "../../shell/ui/Icon";
import type { Disaster, NationView, Strike } from "./generated";
import { Glyph } from "./pieces";
import { calendar, effectValues, latestStrike, nameOf, say, useCards } from "./terms";

export function CardBack({ view }: { view: NationView }) {
  const left = useCards().years - 1 - view.strikes.length;
  return (
    <div class="card-back">
      <svg viewBox="0 0 120 40" aria-hidden="true">
        <path d="M2 20h24l5-7 6 14 7-24 8 34 7-28 6 18 5-11 4 4h44" />
      </svg>
      <strong>{say("pile.left", { count: left })}</strong>
    </div>
  );
}

/** The card that was just turned, and the sum that it comes to. */
export function Turned({ view }: { view: NationView }) {
  const box = useCards();
  const strike = latestStrike(view);
  const card = box.disasters[strike?.card ?? ""];
  if (!strike || !card) return null;
  const names = {
    hazard: nameOf(box.hazards, card.hazard),
    nation: nameOf(box.nations, view.nation),
  };
  return (
    <article class={strike.hit ? "turned hit" : "turned"} data-news="">
      <header>
        <Glyph id={card.hazard} />
        <h2>{say(strike.hit ? "strike.hit" : "strike.miss", names)}</h2>
      </header>
      <div class="stack">
        {strike.hit ? (
          <>
            <Sum strike={strike} />
            <Effect strike={strike} card={card} />
            <Balance saved={strike.saved} lost={strike.lost} />
          </>
        ) : (
          <p>{say("strike.safe", names)}</p>
        )}
      </div>
    </article>
  );
}

function Sum({ strike }: { strike: Strike }) {
  const { at_risk, protection, table_loss, cards } = strike;
  const term = (count: number, part: string) => (
    <span>
      <b>{count}</b> {say(`sum.${part}`, { count, cards })}
    </span>
  );
  return (
    <>
      <p class="tally">
        {term(at_risk, "at_risk")}
        <i>−</i>
        {term(protection, "protection")}
        <i>{protection > at_risk ? <Icon name="next" /> : "="}</i>
        {term(table_loss, "lost")}
      </p>
      {at_risk > 0 && (
        <p class="exposed" aria-hidden="true">
          {Array.from({ length: at_risk }, (_, index) => (
            <span key={index} class={index < protection ? "kept" : "gone"}>
              {index < protection ? <Glyph id="shield" /> : <Icon name="close" />}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function Effect({ strike, card }: { strike: Strike; card: Disaster }) {
  const box = useCards();
  if (strike.effect === "none") return null;
  const values = effectValues(box, card);
  return strike.effect === "guarded" ? (
    <p class="effect guarded">{say("strike.guarded", values)}</p>
  ) : (
    <p class="effect">
      <em>{card.text}</em> {say("strike.suffered", values)}
    </p>
  );
}

export function Balance({ saved, lost }: { saved: number; lost: number }) {
  return (
    <p class="balance">
      <span class="kept">
        <b>{saved}</b> {say("strike.saved", { count: saved })}
      </span>
      <span class="gone">
        <b>{lost}</b> {say("strike.lost", { count: lost })}
      </span>
    </p>
  );
}

/** The disaster pile: a card for each year, turned or not. */
export function Pile({ view }: { view: NationView }) {
  const box = useCards();
  return (
    <ol class="pile" aria-label={say("pile.title")}>
      {Array.from({ length: box.years - 1 }, (_, index) => {
        const strike = view.strikes[index];
        const hazard = box.disasters[strike?.card ?? ""]?.hazard;
        if (!strike || !hazard) return <li key={index} class="down" />;
        const told = say("pile.card", {
          ...{ year: calendar(box, strike.year), hazard: nameOf(box.hazards, hazard) },
          ...{ hit: strike.hit, lost: strike.lost, saved: strike.saved },
        });
        return (
          <li key={index} class={strike.hit ? "hit" : ""} title={told} aria-label={told}>
            <Glyph id={hazard} />
            {strike.hit && <b>{strike.lost ? `−${strike.lost}` : <Icon name="check" />}</b>}
          </li>
        );
      })}
    </ol>
  );
}
