/** What a game's folder gives the shell. Each is loaded only by screens that show that game. */

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LeagueRow, RoomInfo, SeatView, TableView, Transcribe } from "../generated/api";
import { call, persistently } from "./api";
import type { Connection } from "./connection";
import { type Values, speakOf, translated } from "./text";
import { useWording } from "./useWording";

export interface SeatProps {
  seat: SeatView;
  /** Rivals use this phone too, so a secret is shown only while its owner is deciding. */
  sealed: boolean;
  /** A move that the server has not yet acknowledged. */
  pending: unknown;
  play: (move: Record<string, unknown>) => void;
  /** Undoes this seat's last move. Null if that is not possible now. */
  takeBack: (() => void) | null;
  /** Shows allies a card, or with null stops. It comes back as a mate's `points_at`. */
  point: (at: string | null) => void;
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

export interface SheetProps {
  /** Every seat of the hall. */
  seats: SeatView[];
  submit: (entries: Pick<Transcribe, "before" | "moves" | "after">) => void;
}

export interface GameScreens {
  /** One player's screen, with their controls. */
  Seat: ComponentType<SeatProps>;
  /** What anyone may see of a table. It is sized in `em`, to suit a hall or a phone. */
  Board: ComponentType<{ table: TableView }>;
  Cover: ComponentType;
  /** For a game whose map can be changed: that map, with nobody playing. */
  Atlas?: ComponentType<{ box: unknown }>;
  /** For a game played at several tables: one table, in a list of them. */
  Glance?: ComponentType<{ table: TableView }>;
  /** The game has a box, which its screens get from `useBox`. */
  boxed?: boolean;
  /** Its `Seat` makes use of a tablet's width. */
  wide?: boolean;
  /** The rules in brief, as far as this player has been told them. */
  Help: ComponentType<{ seat: SeatView }>;
  Scores: ComponentType<{ scores: Record<string, number> }>;
  /** What a player may look back on once the game is over. */
  Story: ComponentType<{ seat: SeatView }>;
  /** For a game that can be played on paper: where the facilitator enters dice and moves. */
  Sheet?: ComponentType<SheetProps>;
  /** For a game with a strategy competition. */
  competition?: CompetitionScreens;
  /** The values that the facilitator's script can use. */
  scriptValues: (table: TableView, box: unknown) => Values;
}

const folders = import.meta.glob<{ screens: GameScreens }>("../games/*/index.tsx");
/** For a game that has no folder. */
const plain = () => import("../plain");

export function useGame(name: string | undefined): GameScreens | undefined {
  const [loaded, setLoaded] = useState<Record<string, GameScreens>>({});
  useEffect(() => {
    if (name === undefined) return;
    void (folders[`../games/${name}/index.tsx`] ?? plain)().then(
      ({ screens }) => setLoaded((others) => ({ ...others, [name]: screens })),
      // Browsers remember a failed import, so only a reload can try again.
      () => persistently(() => fetch("healthz")).then(() => setTimeout(reload, 2000)),
    );
  }, [name]);
  return name === undefined ? undefined : loaded[name];
}

/** The game of a room, once everything that its screens need has arrived. */
export function useRoomGame(connection: Connection<{ room: RoomInfo }>): GameScreens | undefined {
  const room = connection.view?.room;
  const game = useGame(room?.game);
  const worded = useWording(connection, Boolean(room?.reworded));
  const [opened, setOpened] = useState<unknown>();
  useEffect(() => {
    if (!game?.boxed || !worded) return;
    const { code, hello } = connection;
    persistently(() => call(`rooms/${code}/box?screen=${hello.screen}`, { key: hello.key })).then(
      (box) => {
        connection.box = translated(box);
        setOpened(connection);
      },
      () => undefined, // The connection is refused too, and says why.
    );
  }, [connection, game, worded]);
  if (room) speakOf(room.game, room.layout);
  return worded && (!game?.boxed || opened === connection) ? game : undefined;
}

function reload(): void {
  location.reload();
}
