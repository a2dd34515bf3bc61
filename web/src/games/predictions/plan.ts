/** An entry as the menus hold it, and the sentences that it stands for. */

/** Entries are in English, whatever the screen's language. Numbers are least, first and most. */
export const CONDITIONS = {
  die: { words: "I have the forecast and the die is at least", numbers: [2, 5, 8] },
  forecast: { words: "I have the forecast" },
  no_forecast: { words: "I don't have the forecast" },
  drr: { words: "I have DRR" },
  no_drr: { words: "I don't have DRR" },
  from_round: { words: "the round is at least", numbers: [2, 7, 10] },
  to_round: { words: "the round is at most", numbers: [1, 2, 9] },
  rich: { words: "my beans are at least", numbers: [1, 4, 10] },
  poor: { words: "my beans are at most", numbers: [1, 3, 9] },
  flooded: { words: "I was flooded last round" },
  prepared: { words: "I prepared last round" },
  mate_prepared: { words: "a teammate prepared last round" },
  mate_flooded: { words: "a teammate was flooded last round" },
} satisfies Record<string, { words: string; numbers?: [number, number, number] }>;

export type Kind = keyof typeof CONDITIONS;

export interface Condition {
  kind: Kind;
  number?: number;
}

export interface Rule {
  conditions: Condition[];
  prepare: boolean;
}

export interface Plan {
  bids: { forecast: number; drr_won: number; drr_lost: number };
  rules: Rule[];
  prepare: boolean;
}

export function numbersOf(kind: Kind): [number, number, number] | undefined {
  const found = CONDITIONS[kind];
  return "numbers" in found ? found.numbers : undefined;
}

export function condition(kind: Kind): Condition {
  return { kind, number: numbersOf(kind)?.[1] };
}

export const FIRST_PLAN: Plan = {
  bids: { forecast: 1, drr_won: 0, drr_lost: 0 },
  rules: [{ conditions: [condition("die")], prepare: true }],
  prepare: false,
};

export function sentences({ bids, rules, prepare }: Plan): string {
  const action = (prepares: boolean) => (prepares ? "prepare" : "wait");
  const say = ({ kind, number }: Condition) => `${CONDITIONS[kind].words} ${number ?? ""}`.trim();
  return [
    `Bid ${bids.forecast} for the forecast.`,
    bids.drr_won === bids.drr_lost
      ? `Bid ${bids.drr_won} for DRR.`
      : `If I won the forecast, bid ${bids.drr_won} for DRR, otherwise bid ${bids.drr_lost}.`,
    ...rules.map(
      (rule) => `If ${rule.conditions.map(say).join(" and ")}, then ${action(rule.prepare)}.`,
    ),
    `Otherwise, ${action(prepare)}.`,
  ].join("\n");
}
