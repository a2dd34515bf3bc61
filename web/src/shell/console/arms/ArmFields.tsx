import { t } from "../../text";
import { Button } from "../../ui/Button";
import { TextField, Toggle } from "../../ui/Form";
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
            <label class="field">
              <span>{t("console.setup.preset")}</span>
              <select
                value={arm.preset}
                onChange={(event) => change(index, { preset: event.currentTarget.value })}
              >
                {presets.map((each) => (
                  <option key={each} value={each}>
                    {t(`${info.name}.console.preset.${each}.title`)}
                  </option>
                ))}
              </select>
            </label>
            <label class="field">
              <span>{t("console.edition.title")}</span>
              <select
                value={placeOf(arm.edition)}
                onChange={({ currentTarget: { value } }) => {
                  const wanted = choices.find((each) => placeOf(each) === value);
                  if (wanted) editions.fetch(wanted, (edition) => change(index, { edition }));
                }}
              >
                {[arm.edition ?? editions.standard, ...choices].map((each) => (
                  <option key={placeOf(each)} value={placeOf(each)}>
                    {titleOf(each)}
                  </option>
                ))}
              </select>
            </label>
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
