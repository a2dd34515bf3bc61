import type { PlanChoices } from "../../generated/api";

type Sent = Pick<PlanChoices, "options" | "sites" | "alike">;

/** The server sends one site of each kind, and where the others are. This has them all. */
export function withEverySite<Choices extends Sent>(sent: Choices): Choices {
  const kinds = new Map(
    sent.sites.map((first, at) => [
      first.id,
      (sent.alike[at] ?? []).map(([id, x, y]) => ({ ...first, id, x, y })),
    ]),
  );
  const all = (firsts: number[]) =>
    firsts.flatMap((id) => kinds.get(id) ?? []).sort((a, b) => a.id - b.id);
  return {
    ...sent,
    sites: all(Array.from(kinds.keys())),
    options: sent.options.map((option) => ({
      ...option,
      sites: option.sites && all(option.sites).map(({ id }) => id),
    })),
  };
}
