import { useEffect } from "preact/hooks";
import { useStored } from "../../shell/hooks";
import { type Values, t } from "../../shell/text";
import { Button } from "../../shell/ui/Button";
import { Prize } from "./pieces";
import {
  CONDITIONS,
  FIRST_PLAN,
  type Kind,
  type Rule,
  condition,
  numbersOf,
  sentences,
} from "./plan";

const MOST_RULES = 12;
const MOST_CONDITIONS = 4;

const label = (key: string, values: Values = {}) =>
  t(`predictions.competition.builder.${key}`, values);

/** The list with the item at `index` replaced by `items`. */
function splice<Item>(list: Item[], index: number, ...items: Item[]): Item[] {
  return [...list.slice(0, index), ...items, ...list.slice(index + 1)];
}

export function Builder({ draft, write }: { draft: string; write: (text: string) => void }) {
  const [plan, setPlan] = useStored(draft, FIRST_PLAN);
  const { bids, rules } = plan;
  useEffect(() => write(sentences(plan)), [plan, write]);
  const setRules = (rules: Rule[]) => setPlan({ ...plan, rules });
  return (
    <div class="builder stack">
      <h2>{label("bids")}</h2>
      <div class="card stack">
        {(["forecast", "drr_won", "drr_lost"] as const).map((bid) => (
          <div key={bid} class="clause">
            <Prize prize={bid === "forecast" ? bid : "drr"} />
            <span>{label(bid)}</span>
            <Numbers
              name={label(bid)}
              least={0}
              most={10}
              value={bids[bid]}
              set={(beans) => setPlan({ ...plan, bids: { ...bids, [bid]: beans } })}
            />
          </div>
        ))}
      </div>
      <h2>{label("rules")}</h2>
      <p class="muted">{label("rules_hint")}</p>
      {rules.map((rule, index) => (
        <fieldset key={index} class="card stack">
          <RuleMenus rule={rule} set={(changed) => setRules(splice(rules, index, changed))} />
          <div class="row">
            {rule.conditions.length < MOST_CONDITIONS && (
              <Button
                look="quiet"
                icon="plus"
                onClick={() =>
                  setRules(
                    splice(rules, index, {
                      ...rule,
                      conditions: [...rule.conditions, condition("no_drr")],
                    }),
                  )
                }
              >
                {label("add_condition")}
              </Button>
            )}
            {index > 0 && (
              <Button
                look="quiet"
                icon="up"
                label={label("raise_rule", { number: index + 1 })}
                onClick={() =>
                  setRules(splice(splice(rules, index), index - 1, rule, rules[index - 1] as Rule))
                }
              />
            )}
            <Button
              look="quiet"
              icon="trash"
              label={label("drop_rule", { number: index + 1 })}
              onClick={() => setRules(splice(rules, index))}
            />
          </div>
        </fieldset>
      ))}
      {rules.length < MOST_RULES && (
        <Button
          icon="plus"
          onClick={() =>
            setRules([...rules, { conditions: [condition("from_round")], prepare: true }])
          }
        >
          {label("add_rule")}
        </Button>
      )}
      <div class="card">
        <Action
          name={label("otherwise")}
          prepare={plan.prepare}
          set={(prepare) => setPlan({ ...plan, prepare })}
        />
      </div>
    </div>
  );
}

function RuleMenus({ rule, set }: { rule: Rule; set: (rule: Rule) => void }) {
  const { conditions } = rule;
  return (
    <>
      {conditions.map(({ kind, number }, index) => {
        const numbers = numbersOf(kind);
        const put = (...changed: Rule["conditions"]) =>
          set({ ...rule, conditions: splice(conditions, index, ...changed) });
        const joiner = label(index ? "and" : "if");
        return (
          <div key={index} class="clause">
            <strong>{joiner}</strong>
            <select
              aria-label={joiner}
              value={kind}
              onChange={({ currentTarget: { value } }) =>
                value ? put(condition(value as Kind)) : put()
              }
            >
              {Object.keys(CONDITIONS).map((each) => (
                <option key={each} value={each}>
                  {t(`predictions.competition.condition.${each}`)}
                </option>
              ))}
              {conditions.length > 1 && <option value="">{label("drop_condition")}</option>}
            </select>
            {numbers && (
              <Numbers
                name={label("number")}
                least={numbers[0]}
                most={numbers[2]}
                value={number ?? 0}
                set={(number) => put({ kind, number })}
              />
            )}
          </div>
        );
      })}
      <Action
        name={label("then")}
        prepare={rule.prepare}
        set={(prepare) => set({ ...rule, prepare })}
      />
    </>
  );
}

function Action({
  name,
  prepare,
  set,
}: {
  name: string;
  prepare: boolean;
  set: (prepare: boolean) => void;
}) {
  return (
    <div class="clause">
      <strong>{name}</strong>
      <select
        aria-label={name}
        value={prepare ? "prepare" : "wait"}
        onChange={(event) => set(event.currentTarget.value === "prepare")}
      >
        <option value="prepare">{t("predictions.choice.prepare")}</option>
        <option value="wait">{t("predictions.choice.wait")}</option>
      </select>
    </div>
  );
}

interface NumbersProps {
  name: string;
  least: number;
  most: number;
  value: number;
  set: (value: number) => void;
}

function Numbers({ name, least, most, value, set }: NumbersProps) {
  return (
    <select
      aria-label={name}
      value={value}
      onChange={(event) => set(Number(event.currentTarget.value))}
    >
      {Array.from({ length: most - least + 1 }, (_, step) => (
        <option key={step}>{least + step}</option>
      ))}
    </select>
  );
}
