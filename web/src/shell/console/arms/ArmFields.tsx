import { t } from "../../text";
import { Button } from "../../ui/Button";
import { TextField, Toggle } from "../../ui/Form";
import { Select } from "../Select";
import { type Edition, titleOf } from "../editions/useEditions";
import type { SetUpState } from "../setup/useSetUp";
import type { ArmAnswer } from "./answer";
import "./arms.css";

const LETTERS = ["A", "B", "C", "D"];
const LONGEST_NAME = 40;

const placeOf = (edition?: Pick<Edition, "from" | "name">) =>
  edition ? `${edition.from}/${edition.name}` : "standard/";

/** A study's arms. Each takes any edition that the picker above it has. */
export function ArmFields({ state }: { state: SetUpState }) {
  const { info, way, arms, setArms, preset, presets, editions } = state;
  const next = (among: ArmAnswer[]): ArmAnswer => ({
    name: LETTERS.find((letter) => among.every(({ name }) => name !== letter)) ?? "",
    preset,
  });
  const first = { ...next([]), edition: editions.chosen };
  const change = (index: number, part: Partial<ArmAnswer>) =>
    setArms(arms.map((arm, at) => (at === index ? { ...arm, ...part } : arm)));
  const rules = arms.map((arm) => arm.preset + (arm.edition?.text ?? ""));
  return (
    <section class="stack">
      <Toggle
        title={t("console.arms.compare")}
        detail={t("console.arms.compare_detail", { people: Boolean(way.ownGames) })}
        value={arms.length > 0}
        set={(on) => setArms(on ? [first, next([first])] : [])}
      />
      {arms.map((arm, index) => {
        const choices = editions.listed.filter((each) => placeOf(each) !== placeOf(arm.edition));
        return (
          <div
            key={index}
            class="arm"
            role="group"
            aria-label={t("console.arms.number", { number: index + 1 })}
          >
            <TextField
              label={t("console.arms.number", { number: index + 1 })}
              value={arm.name}
              set={(name) => change(index, { name })}
              most={LONGEST_NAME}
              required
            />
            <Select
              label={t("console.setup.preset")}
              value={arm.preset}
              set={(preset) => change(index, { preset })}
              options={presets.map((value) => ({
                value,
                title: t(`${info.name}.console.preset.${value}.title`),
              }))}
            />
            <Select
              label={t("console.edition.title")}
              value={placeOf(arm.edition)}
              set={(place) => {
                const wanted = choices.find((each) => placeOf(each) === place);
                if (wanted) editions.fetch(wanted, (edition) => change(index, { edition }));
              }}
              options={[arm.edition ?? editions.standard, ...choices].map((each) => ({
                value: placeOf(each),
                title: titleOf(each),
              }))}
            />
            <Button
              look="quiet"
              icon="trash"
              label={t("console.arms.remove", { name: arm.name })}
              disabled={arms.length <= 2}
              onClick={() => setArms(arms.filter((each) => each !== arm))}
            />
          </div>
        );
      })}
      {new Set(rules).size < rules.length && <p class="callout">{t("console.arms.alike")}</p>}
      {arms.length > 0 && arms.length < LETTERS.length && (
        <div class="row">
          <Button icon="plus" onClick={() => setArms([...arms, next(arms)])}>
            {t("console.arms.add")}
          </Button>
        </div>
      )}
    </section>
  );
}
