import { Icon } from "../../shell/ui/Icon";
import type { NationView } from "./generated";
import { Coin } from "./pieces";
import { nameOf, say, useCards } from "./terms";

/** This year's Global Initiative and the next two, with how near the nation is to each. */
export function Initiatives({ view }: { view: NationView }) {
  const box = useCards();
  if (!view.initiatives.length) return null;
  return (
    <ol class="initiatives" aria-label={say("initiative.title")}>
      {view.initiatives.map(({ card: id, year, progress }) => {
        const card = box.initiatives[id];
        if (!card) return null;
        const { needs, count } = card;
        const ahead = year - Math.max(1, view.year);
        const of = nameOf(needs === "level" ? box.goals : box.drm_groups, card.of);
        const met = progress >= count;
        return (
          <li key={id} class={ahead ? "" : "current"}>
            <details>
              <summary>
                <span>
                  <small>{say("initiative.when", { ahead, name: card.name })}</small>
                  {say(`initiative.needs.${needs}`, { count, of, ahead })}
                </span>
                <span class={met ? "met" : ""}>
                  {met ? (
                    <Icon name="check" label={say("initiative.met")} />
                  ) : (
                    say("initiative.progress", { progress, count, ahead })
                  )}
                </span>
                <Coin amount={card.bonus} />
              </summary>
              <p>
                {card.text} {say("initiative.pays", { count: card.bonus })}
              </p>
            </details>
          </li>
        );
      })}
    </ol>
  );
}
