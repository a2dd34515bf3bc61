import type { FormControl, ControlGroup } from "../../../generated/api";
import { translate } from "../../text";
import { NumberField, TextField, Toggle } from "../../ui/Form";
import { Select } from "../Select";

export type Changes = Record<string, FormControl["value"]>;

interface Props {
  form: ControlGroup[];
  changes: Changes;
  set: (changes: Changes) => void;
}

/** The settings that a game offers, in groups that fold away. */
export function Controls({ form, changes, set }: Props) {
  return (
    <>
      {form.map(({ title, rows }, place) => (
        <details key={place} open={place === 0 || undefined}>
          <summary>{translate(title)}</summary>
          {rows.map(({ label, controls }, index) => (
            <fieldset key={index} class="edition-row">
              {label && <legend>{translate(label)}</legend>}
              <div>
                {controls.map((control) => (
                  <Field
                    key={control.key}
                    control={{ ...control, value: changes[control.key] ?? control.value }}
                    set={(value) => set({ ...changes, [control.key]: value })}
                  />
                ))}
              </div>
            </fieldset>
          ))}
        </details>
      ))}
    </>
  );
}

function Field({
  control,
  set,
}: {
  control: FormControl;
  set: (value: FormControl["value"]) => void;
}) {
  const { value, least, most, options } = control;
  const label = translate(control.label);
  if (typeof value === "number") return <NumberField {...{ label, value, set, least, most }} />;
  if (typeof value === "boolean") return <Toggle title={label} detail="" {...{ value, set }} />;
  if (typeof value === "string") {
    return options.length ? (
      <Select
        {...{ label, value, set }}
        options={options.map((option) => ({ value: option.value, title: translate(option.label) }))}
      />
    ) : (
      <TextField {...{ label, value, set, most }} required />
    );
  }
  return (
    <div class="edition-ticks" role="group" aria-label={label}>
      {options.map((option) => {
        const others = value.filter((each) => each !== option.value);
        const checked = others.length < value.length;
        return (
          <label key={option.value}>
            <input
              type="checkbox"
              checked={checked}
              disabled={!checked && value.length >= most}
              onChange={() => set(checked ? others : [...value, option.value])}
            />
            {translate(option.label)}
          </label>
        );
      })}
    </div>
  );
}
