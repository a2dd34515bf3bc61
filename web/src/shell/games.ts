/** What a game's folder gives the shell. Each is loaded only by screens that show that game. */

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LeagueRow, SeatView, TableView } from "../generated/api";
import { persistently } from "./api";
import type { Values } from "./text";

export interface SeatProps {
  seat: SeatView;
  /** Others use this phone too, so a move that was already made must not be shown. */
  sealed: boolean;
  /** A move that the server has not yet acknowledged. */
  pending: unknown;
  play: (move: Record<string, unknown>) => void;
}

export interface CompetitionScreens {
  /** The rules that a strategy plays by, in brief. */
  Brief: ComponentType;
  /** Menus that write an entry. `draft` names the place to keep their state. */
  Builder: ComponentType<{ draft: string; write: (text: string) => void }>;
  /** What a check says to expect of an entry. */
  Expected: ComponentType<{ facts: Record<string, unknown> }>;
  Means: ComponentType<{ row: LeagueRow }>;
  /** What an entry's place cost, in a sentence. */
  verdict: (row: LeagueRow, entries: number) => string;
}

export interface GameScreens {
  /** One player's screen, with their controls. */
  Seat: ComponentType<SeatProps>;
  /** What anyone may see of a table. It is sized in `em`, to suit a hall or a phone. */
  Board: ComponentType<{ table: TableView }>;
  Cover: ComponentType;
  /** The rules in brief, as far as this player has been told them. */
  Help: ComponentType<{ seat: SeatView }>;
  Scores: ComponentType<{ scores: Record<string, number> }>;
  /** What a player may look back on once the game is over. */
  Story: ComponentType<{ seat: SeatView }>;
  /** For a game with a strategy competition. */
  competition?: CompetitionScreens;
  /** The values that the facilitator's script can use. */
  scriptValues: (table: TableView) => Values;
}

const folders = import.meta.glob<{ screens: GameScreens }>("../games/*/index.tsx");

export function useGame(name: string | undefined): GameScreens | undefined {
  const [loaded, setLoaded] = useState<Record<string, GameScreens>>({});
  useEffect(() => {
    if (name === undefined) return;
    void folders[`../games/${name}/index.tsx`]?.().then(
      ({ screens }) => setLoaded((others) => ({ ...others, [name]: screens })),
      // Browsers remember a failed import, so only a reload can try again.
      () => persistently(() => fetch("healthz")).then(() => setTimeout(reload, 2000)),
    );
  }, [name]);
  return name === undefined ? undefined : loaded[name];
}

function reload(): void {
  location.reload();
}
