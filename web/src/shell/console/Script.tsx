import { type Values, t } from "../text";

interface Props {
  game: string;
  phase: string;
  values: Values;
  /** The rest of the script speaks of phones. */
  onPaper?: boolean;
}

/** What to tell the room in this phase, and what it stands for in real life. */
export function Script({ game, phase, values, onPaper }: Props) {
  return (
    <section class="card script stack">
      {(onPaper ? ["real"] : ["say", "real", "tip"]).map((part) => (
        <div key={part} class={part}>
          <h3>{t(`console.script.${part}`)}</h3>
          <p>{t(`${game}.console.${phase}.${part}`, values)}</p>
        </div>
      ))}
    </section>
  );
}
