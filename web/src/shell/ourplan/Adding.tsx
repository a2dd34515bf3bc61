import { useEffect, useState } from "preact/hooks";
import type { PlanOption } from "../../generated/api";
import { useRoom } from "../hooks";
import { t, translate } from "../text";
import { Actions } from "../ui/Actions";
import { Button } from "../ui/Button";
import { About, Page } from "./Page";
import { Siting, freeSites } from "./Siting";
import { Piece } from "./parts";
import type { PlanScene } from "./scene";

interface Props {
  scene: PlanScene;
  close: () => void;
}

/** Choosing a measure, from what the table built or from the whole deck, and then its site. */
export function Adding({ scene, close }: Props) {
  const { plan, choices } = scene;
  const built = new Set(choices.built.map(({ option }) => option));
  const [deck, setDeck] = useState(!built.size);
  const [serving, setServing] = useState("");
  const [chosen, choose] = useState<PlanOption>();
  useEffect(() => scrollTo(0, 0), [chosen]);
  if (chosen)
    return <Chosen {...{ scene, close }} option={chosen} back={() => choose(undefined)} />;
  const serves = ({ hazards, priorities }: PlanOption) =>
    !serving || [...hazards, ...priorities.map((at) => `#${at}`)].includes(serving);
  const options = choices.options.filter((each) => (deck || built.has(each.id)) && serves(each));
  const left = plan.budget - plan.spent;
  return (
    <Page title={t("our_plan.add.title")} close={close}>
      <p>{t("our_plan.add.left", { left: Math.max(0, left) })}</p>
      <div class="tabs light">
        {[false, true].map((whole) => (
          <button key={whole} aria-pressed={whole === deck} onClick={() => setDeck(whole)}>
            {t(whole ? "our_plan.add.deck" : "our_plan.add.built")}
          </button>
        ))}
      </div>
      <label class="field">
        <span>{t("our_plan.add.serving")}</span>
        <select value={serving} onChange={(event) => setServing(event.currentTarget.value)}>
          <option value="">{t("our_plan.add.anything")}</option>
          <optgroup label={t("our_plan.hazards")}>
            {choices.hazards.map(({ id, name }) => (
              <option key={id} value={id}>
                {translate(name)}
              </option>
            ))}
          </optgroup>
          <optgroup label={t("our_plan.priorities")}>
            {choices.priorities.map((name, at) => (
              <option key={at} value={`#${at}`}>
                {translate(name)}
              </option>
            ))}
          </optgroup>
        </select>
      </label>
      {!options.length && <p class="muted">{t("our_plan.add.none")}</p>}
      <ol class="plan-rows">
        {options.map((option) => (
          <li key={option.id}>
            <button class="plan-row" onClick={() => choose(option)}>
              <Piece piece={option.piece} />
              <span>
                <strong>{translate(option.name)}</strong>
                <small>
                  {choices.hazards
                    .filter(({ id }) => option.hazards.includes(id))
                    .map(({ id, name, piece }) => (
                      <span key={id} class="plan-tag">
                        <Piece piece={piece} /> {translate(name)}
                      </span>
                    ))}
                </small>
                {plan.measures.some(({ measure }) => measure.option === option.id) && (
                  <small>{t("our_plan.add.already")}</small>
                )}
                {option.cost > left && <small class="lacking">{t("our_plan.add.dear")}</small>}
              </span>
              <small>{t("our_plan.cost", { cost: option.cost })}</small>
            </button>
          </li>
        ))}
      </ol>
    </Page>
  );
}

function Chosen({ scene, option, close, back }: Props & { option: PlanOption; back: () => void }) {
  const room = useRoom();
  const { plan, choices, from } = scene;
  const mine = plan.measures.map(({ measure }) => measure).filter((m) => m.option === option.id);
  const free = freeSites(scene, option).filter((id) => !mine.some(({ site }) => site === id));
  const stood = choices.built.find(
    (each) => each.option === option.id && free.some((id) => id === each.site),
  );
  const [first] = useState(stood?.site ?? null);
  const [site, setSite] = useState(first);
  const dear = option.cost > plan.budget - plan.spent;
  const again = mine.some((each) => each.site === site);
  const add = () => {
    room.send({ type: "add_measure", ...from, option: option.id, site });
    close();
  };
  const label = option.sites && site === null ? "our_plan.add.unsited" : "our_plan.add.now";
  return (
    <Page
      title={translate(option.name)}
      close={back}
      actions={
        <Actions screen="add measure">
          <Button look="primary" icon="plus" disabled={dear || again} onClick={add}>
            {t(again ? "our_plan.add.already" : dear ? "our_plan.add.dear" : label)}
          </Button>
        </Actions>
      }
    >
      {option.sites ? (
        <Siting {...{ scene, option, site, setSite }} sites={free} />
      ) : (
        <p class="callout">{t("our_plan.everywhere")}</p>
      )}
      {site !== null && site === first && <p class="muted">{t("our_plan.add.as_built")}</p>}
      <About scene={scene} option={option} />
    </Page>
  );
}
