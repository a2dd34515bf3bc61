import { type Values, t } from "../text";

interface Props {
  game: string;
  phase: string;
  values: Values;
}

/** What to tell the room in this phase, and what it stands for in real life. */
export function Script({ game, phase, values }: Props) {
  return (
    <section class="card script stack">
      {(["say", "real", "tip"] as const).map((part) => (
        <div key={part} class={part}>
          <h3>{t(`console.script.${part}`)}</h3>
          <p>{t(`${game}.console.${phase}.${part}`, values)}</p>
        </div>
      ))}
    </section>
  );
}
