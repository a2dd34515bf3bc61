import type { TableView } from "../generated/api";

/** How many people at the table have decided. Bots are left out. */
export function tally({ progress }: TableView): { people: number; decided: number } {
  const people = progress.reduce((sum, team) => sum + team.people, 0);
  return { people, decided: progress.reduce((sum, team) => sum - team.waiting, people) };
}

/** A table goes by the number of its team, which is the one on its card. */
export function teamAt({ progress }: TableView): number {
  return progress[0]?.team ?? 0;
}

/** Everyone at the table, once each. */
export function namesAt({ mates }: TableView): string[] {
  return Array.from(new Set(mates.flatMap((mate) => mate.names)));
}
