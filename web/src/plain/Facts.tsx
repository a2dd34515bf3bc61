import type { StageInfo } from "../generated/api";
import { t } from "../shell/text";

/** A field's name, or a word that a game uses, for people to read. */
export function label(name: string): string {
  const spaced = name.replace(/_/g, " ");
  return t("plain.label", { name, words: spaced.charAt(0).toUpperCase() + spaced.slice(1) });
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A value on one line. */
export function inWords(value: unknown): string {
  if (typeof value === "boolean") return t(value ? "plain.yes" : "plain.no");
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return label(value);
  const parts = isTable(value) ? Object.values(value).map(inWords) : [];
  return parts.join(t("common.separator")) || t("plain.nothing");
}

export function Heading({ stage: { kind, phase, round } }: { stage: StageInfo }) {
  if (kind === "chance") return null;
  return <h1>{kind === "over" ? t("results.over") : t(`phase.${phase}`, { round })}</h1>;
}

/** Any JSON value. Fields with nothing in them are left out. A list is numbered from 1. */
export function Facts({ value }: { value: unknown }) {
  if (!isTable(value) || Object.keys(value).length === 0) return <b>{inWords(value)}</b>;
  const listed = Array.isArray(value);
  const shown = Object.entries(value).filter(([, each]) => listed || each !== null);
  return (
    <dl class={listed ? "plain-facts listed" : "plain-facts"}>
      {shown.map(([name, each], index) => (
        <div key={name} class={isTable(each) ? "nested" : undefined}>
          <dt>{listed ? `#${index + 1}` : label(name)}</dt>
          <dd>
            <Facts value={each} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
