/** Building an edition for one country: its name, its hazards and its goals. */

import { useState } from "preact/hooks";
import type { CountryAnswers, CountryChoices, CountryHazard } from "../../../generated/api";
import { t, translate } from "../../text";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Form";
import { Select } from "../Select";
import "./country.css";

interface Props {
  choices: CountryChoices;
  /** Those that the edition was built from. */
  known?: CountryAnswers | null;
  /** Called after every change, with what the answers still lack, if anything. */
  set: (answers: CountryAnswers, lacking: string[]) => void;
}

const FORCES = ["mild", "serious", "severe"] as const;
const USUAL_INTERVAL = 5;

export function CountryForm({ choices, known, set }: Props) {
  const [typed, setTyped] = useState<CountryAnswers>();
  const answers = typed ?? known ?? { name: "", hazards: [], goals: choices.usual_goals };
  const { name, hazards, goals } = answers;
  const change = (part: Partial<CountryAnswers>) => {
    const next = { ...answers, ...part };
    setTyped(next);
    set(next, lacking(next, choices));
  };
  const all = goals.length === choices.goals.length;
  return (
    <div class="stack country-form">
      <p class="muted">{t("console.country.detail")}</p>
      <TextField
        label={t("console.country.name")}
        value={name}
        set={(name) => change({ name })}
        most={80}
      />
      <fieldset class="edition-row">
        <legend>{t("console.country.hazards", { most: choices.most_hazards })}</legend>
        <div class="country-ticks">
          {choices.hazards.map(({ value: id, label }) => {
            const others = hazards.filter((each) => each.id !== id);
            const ticked = others.length < hazards.length;
            const fresh = { id, every: USUAL_INTERVAL, force: "serious", name: "" } as const;
            return (
              <Tick
                key={id}
                label={translate(label)}
                ticked={ticked}
                disabled={!ticked && hazards.length >= choices.most_hazards}
                toggle={() => change({ hazards: ticked ? others : [...hazards, fresh] })}
              />
            );
          })}
        </div>
      </fieldset>
      {hazards.map((hazard) => (
        <HazardFields
          key={hazard.id}
          {...{ hazard, choices }}
          set={(next) => change({ hazards: hazards.map((old) => (old === hazard ? next : old)) })}
        />
      ))}
      <fieldset class="edition-row">
        <legend>
          {t("console.country.goals", { count: goals.length, most: choices.goals.length })}
        </legend>
        <p class="muted">{t("console.country.goals_detail")}</p>
        <div class="country-ticks">
          {choices.goals.map(({ value: id, label }) => {
            const ticked = goals.includes(id);
            const toggled = ticked ? goals.filter((each) => each !== id) : [...goals, id];
            return (
              <Tick
                key={id}
                label={translate(label)}
                ticked={ticked}
                toggle={() => change({ goals: toggled })}
              />
            );
          })}
        </div>
      </fieldset>
      <div class="row">
        <Button onClick={() => change({ goals: all ? [] : choices.goals.map((one) => one.value) })}>
          {t(all ? "console.country.no_goals" : "console.country.all_goals")}
        </Button>
      </div>
    </div>
  );
}

function lacking({ name, hazards, goals }: CountryAnswers, choices: CountryChoices): string[] {
  const least = choices.least_goals;
  return [
    ...(name.trim() ? [] : [t("console.country.lacks.name")]),
    ...(hazards.length ? [] : [t("console.country.lacks.hazards")]),
    ...(goals.length >= least ? [] : [t("console.country.lacks.goals", { least })]),
  ];
}

function Tick(props: { label: string; ticked: boolean; disabled?: boolean; toggle: () => void }) {
  const { label, ticked, disabled, toggle } = props;
  return (
    <label>
      <input type="checkbox" checked={ticked} disabled={disabled} onChange={toggle} />
      <span>{label}</span>
    </label>
  );
}

interface HazardProps {
  hazard: CountryHazard;
  choices: CountryChoices;
  set: (hazard: CountryHazard) => void;
}

function HazardFields({ hazard, choices, set }: HazardProps) {
  const usual = translate(choices.hazards.find((each) => each.value === hazard.id)?.label ?? "");
  return (
    <fieldset class="edition-row country-hazard">
      <legend>{usual}</legend>
      <div>
        <Select
          label={t("console.country.often")}
          value={hazard.every}
          set={(every) => set({ ...hazard, every })}
          options={choices.intervals.map((years) => ({
            value: years,
            title: t("console.country.every", { years }),
          }))}
        />
        <Select
          label={t("console.country.hard")}
          value={hazard.force}
          set={(force) => set({ ...hazard, force })}
          options={FORCES.map((value) => ({ value, title: t(`console.country.force.${value}`) }))}
        />
        <TextField
          label={t("console.country.called")}
          value={hazard.name ?? ""}
          placeholder={usual}
          set={(name) => set({ ...hazard, name })}
          most={40}
        />
      </div>
    </fieldset>
  );
}
