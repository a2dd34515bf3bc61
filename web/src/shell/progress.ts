import type { TableView } from "../generated/api";

/** How many people at the table have decided. Bots are left out. */
export function tally({ progress }: TableView): { people: number; decided: number } {
  const people = progress.reduce((sum, team) => sum + team.people, 0);
  return { people, decided: progress.reduce((sum, team) => sum - team.waiting, people) };
}
