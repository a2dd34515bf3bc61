import { present } from "../present";

interface Props<Value> {
  label: string;
  value: Value;
  set: (value: Value) => void;
  options: { value: Value; title: string; disabled?: boolean }[];
}

export function Select<Value extends string | number>(props: Props<Value>) {
  const { label, value, set, options } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value}
        onChange={(event) => set(present(options[event.currentTarget.selectedIndex]).value)}
      >
        {options.map((option, index) => (
          <option key={index} value={option.value} disabled={option.disabled}>
            {option.title}
          </option>
        ))}
      </select>
    </label>
  );
}
