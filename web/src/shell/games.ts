/** What a game's folder gives the shell. */

import type { ComponentChildren, ComponentType } from "preact";
import type {
  CompetitionView,
  LeagueRow,
  LegalMove,
  MapEditOrder,
  MapSurvey,
  Message,
  PlanPin,
  SeatView,
  SheetPage,
  SheetView,
  TableView,
  Upload,
  WritePage,
} from "../generated/api";
import { type Values } from "./text";

/** A game's generated types. To the shell, which only passes them on, each is unknown. */
export interface GameTypes {
  seatView: unknown;
  tableView: unknown;
  glance: unknown;
  move: unknown;
  box: unknown;
}

export interface SeatOf<Game extends GameTypes> extends SeatView {
  game: Game["seatView"];
  offers: (LegalMove & { move: Game["move"] })[];
}

export interface TableOf<Game extends GameTypes> extends TableView {
  game: Game["tableView"];
  glance: Game["glance"];
}

export interface SeatProps<Game extends GameTypes = GameTypes> {
  seat: SeatOf<Game>;
  /** Rivals use this phone too, so a secret is shown only while its owner is deciding. */
  sealed: boolean;
  /** A move that the server has not yet acknowledged. */
  pending: Game["move"] | null;
  play: (move: Record<string, unknown>) => void;
  /** Undoes this seat's last move. Null if that is not possible now. */
  takeBack: (() => void) | null;
  /** Shows allies a card, or with null stops. It comes back as a mate's `points_at`. */
  point: (at: string | null) => void;
}

/** An edition's numbers, by their dotted keys. */
export type EditionNumbers = CompetitionView["numbers"];

export interface BuilderProps {
  numbers: EditionNumbers;
  text: string;
  /** What was made of the text, once that is known, and whether that is all of it. */
  reading?: { said: Message[]; whole: boolean };
  write: (text: string) => void;
}

export interface CompetitionScreens {
  /** The rules that a strategy plays by, in brief. */
  Brief: ComponentType<{ numbers: EditionNumbers }>;
  /** The entry that people start from. The menus can show it. */
  firstEntry: (numbers: EditionNumbers) => string;
  /** Menus that show an entry and rewrite it. */
  Builder: ComponentType<BuilderProps>;
  /** What the menus call a line of the text, if they wrote it. */
  placeInMenus: (text: string, line: number) => string | undefined;
  /** What a check says to expect of an entry. */
  Expected: ComponentType<{ facts: Record<string, unknown> }>;
  Means: ComponentType<{ row: LeagueRow }>;
  /** What an entry's place cost, in a sentence. */
  verdict: (row: LeagueRow, entries: number) => string;
}

export interface SheetProps<Game extends GameTypes = GameTypes> {
  sheet: Omit<SheetView, "seats"> & { seats: SeatOf<Game>[] };
  /** Enters the open page, or corrects a past one. Resolves to whether it was taken. */
  write: (page: SheetPage, entries: Pick<WritePage, "dice" | "cells">) => Promise<boolean>;
  /** Leaves a pause. */
  next: () => void;
}

export interface PickerProps {
  sites: number[];
  chosen: number | null;
  choose: (site: number) => void;
  /** A site in words, and as SVG. */
  label: (site: number) => string;
  marks: (site: number) => ComponentChildren;
  children: ComponentChildren;
}

/** Their children are SVG, in the units of the sites' `x` and `y`. */
export interface PlanMaps {
  /** Its children draw the pins, which its names keep clear of. */
  Whole: ComponentType<{ pins: PlanPin[]; children: ComponentChildren }>;
  Picker: ComponentType<PickerProps>;
}

/** How a real map is drawn from its file. */
export type MapSettings = Omit<Upload, "game" | "name" | "data" | "text">;

export interface MapEditorProps<Game extends GameTypes = GameTypes> {
  box: Game["box"];
  /** Without the file there is none, and so no setting can be changed. */
  survey?: MapSurvey;
  settings: MapSettings;
  set: (changes: MapSettings) => void;
  /** The box is not yet that of the settings. */
  redrawing: boolean;
  edits: MapEditOrder[];
  /** Changes of one `run`, such as a name's letters, are undone together. */
  setEdits: (edits: MapEditOrder[], run?: string) => void;
  /** The edits that the box does not have yet. */
  unsettled: MapEditOrder[];
  /** Like the next two, for the editor to find a place for. */
  notes: ComponentChildren;
  boundaries: ComponentChildren;
  fileWanted: ComponentChildren;
}

export interface GameScreens<Game extends GameTypes = GameTypes> {
  /** One player's screen, with their controls. */
  Seat: ComponentType<SeatProps<Game>>;
  /** What anyone may see of a table. It is sized in `em`, to suit a hall or a phone. */
  Board: ComponentType<{ table: TableOf<Game> }>;
  Cover: ComponentType;
  /** For a game whose map can be changed: that map, with nobody playing. */
  Atlas?: ComponentType<{ box: Game["box"] }>;
  /** Without one, an uploaded map is used as it comes. */
  mapEditor?: {
    suits: (box: Game["box"]) => boolean;
    load: () => Promise<{ MapEditor: ComponentType<MapEditorProps<Game>> }>;
  };
  /** For a game played at several tables: one table, in a list of them. */
  Glance?: ComponentType<{ table: TableOf<Game> }>;
  /** For a game with a board and cards, which views leave out: each room's, kept for `useBox`. */
  boxes?: WeakMap<object, Game["box"]>;
  /** Phases in which one player decides for the table, so that there is nobody to count. */
  decidedByOne?: string[];
  /** Its `Seat` makes use of a tablet's width. */
  wide?: boolean;
  /** The rules in brief, as far as this player has been told them. */
  Help: ComponentType<{ seat: SeatOf<Game> }>;
  Scores: ComponentType<{ scores: Record<string, number> }>;
  /** What a player may look back on once the game is over. */
  Story: ComponentType<{ seat: SeatOf<Game> }>;
  /** For a game that can be played on paper: where the facilitator enters dice and moves. */
  Sheet?: ComponentType<SheetProps<Game>>;
  /** For a game that offers our plan. Without them, sites are chosen from a list. */
  planMaps?: () => Promise<PlanMaps>;
  /** For a game with a strategy competition. */
  competition?: CompetitionScreens;
  /** The values that the facilitator's script can use. */
  scriptValues: (table: TableOf<Game>, box: Game["box"]) => Values;
}
