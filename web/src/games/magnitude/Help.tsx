import type { SeatOf } from "../../shell/games";
import type { NationView } from "./generated";
import { Glyph, Hazard } from "./pieces";
import { type Magnitude, effectValues, say, scriptValues, useCards } from "./terms";

const STEPS = { develop: "education", money: "star", disasters: "hurricane", drm: "shield" };

/** The rules in four lines, or five. */
export function Primer({ view }: { view: NationView }) {
  const box = useCards();
  const steps = Object.entries(box.advanced ? { ...STEPS, initiatives: "globe" } : STEPS);
  return (
    <ul class="basics stack">
      {steps.map(([step, glyph]) => (
        <li key={step}>
          <Glyph id={glyph} />
          <p>{say(`primer.${step}`, scriptValues(view, box))}</p>
        </li>
      ))}
    </ul>
  );
}

export function Help({ seat }: { seat: SeatOf<Magnitude> }) {
  const box = useCards();
  const view = seat.game;
  return (
    <>
      <Primer view={view} />
      <p>{say("primer.more", scriptValues(view, box))}</p>
      <p class="muted">{say("primer.house", scriptValues(view, box))}</p>
      {box.sdg && <p class="muted">{say("sdg.house")}</p>}
      {box.spare_disasters > 0 && (
        <p>{say("spare", { cards: Object.keys(box.disasters).length, turned: box.years - 1 })}</p>
      )}
      <details>
        <summary>{say("primer.deck")}</summary>
        <ul class="stack">
          {Object.values(box.disasters).map((card) => (
            <li key={card.id}>
              <Hazard id={card.hazard} />{" "}
              {say("primer.card", { at_risk: card.at_risk[view.cards] ?? 0, cards: view.cards })}{" "}
              {say("strike.suffered", effectValues(box, card))}
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
