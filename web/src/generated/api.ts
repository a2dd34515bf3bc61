/* Generated from the Python models by scripts/build-web. Do not edit. */

export type Everything =
  | Update
  | Failure
  | Proposal
  | Listing
  | GameInfo
  | RoomLinks
  | Addresses
  | Catalogue
  | Checked
  | DebriefView
  | SheetView
  | ReplayView
  | Lesson
  | Reach
  | ServerInfo
  | Look
  | Uploaded
  | Repainted
  | Shelf
  | Wording
  | SeriesLook
  | EntriesUploaded
  | ListedEntry
  | EntryReading
  | TournamentState
  | LanguageUploaded
  | ListUploaded
  | Listed
  | LoadedSetUp
  | SetUp
  | TriggerFindings
  | TriggerTaken
  | PlanChoices
  | PlanOverview
  | SentFile
  | KitOrder
  | Hello
  | Poll
  | NewRoom
  | Session
  | EditionDraft
  | Upload
  | EntriesFile
  | PlaceOrder
  | RepaintOrder
  | SeriesWanted
  | TriggerOrder;

/**
 * With no acknowledgement and no view, it is a heartbeat.
 */
export interface Update {
  number: number;
  now: number;
  acks: Ack[];
  tag: string;
  view: PhoneView | ProjectorView | ConsoleView | null;
  stale: boolean;
}
/**
 * Sent once the command is on disk, or refused.
 */
export interface Ack {
  id: string;
  problem: Problem | null;
}
export interface Problem {
  reason:
    | "already_answered"
    | "already_started"
    | "bad_answer"
    | "bad_key"
    | "bad_message"
    | "bad_name"
    | "bad_participant"
    | "bad_rejoin_code"
    | "bad_settings"
    | "bot_has_seat"
    | "busy"
    | "choose_dice"
    | "date_passed"
    | "entries_closed"
    | "finished"
    | "heading_full"
    | "held"
    | "homework_closed"
    | "illegal_move"
    | "locked"
    | "moved_on"
    | "name_reserved"
    | "name_taken"
    | "newer_room"
    | "no_entries"
    | "no_free_seat"
    | "no_result"
    | "no_such_card"
    | "no_such_person"
    | "no_such_room"
    | "no_such_seat"
    | "nobody_finished"
    | "not_allowed"
    | "not_over"
    | "not_saved"
    | "not_started"
    | "one_at_a_time"
    | "over_budget"
    | "participant_needed"
    | "participant_taken"
    | "participant_unknown"
    | "paused"
    | "phone_full"
    | "plan_changed"
    | "plan_full"
    | "question_closed"
    | "room_full"
    | "seat_taken"
    | "site_full"
    | "team_full"
    | "teammate_wrote"
    | "too_late"
    | "too_many_attempts"
    | "too_many_changes"
    | "too_many_guesses"
    | "too_many_set_aside"
    | "took_too_long"
    | "worker_died"
    | "wrong_origin"
    | "wrong_site";
  values: {
    [k: string]: string | number;
  };
  said: Message[];
}
/**
 * A message of the catalogue, and its values.
 */
export interface Message {
  key: string;
  values: {
    [k: string]: Message | string | boolean | number;
  };
}
export interface PhoneView {
  room: RoomInfo;
  people: Own[];
  parting: ("removed" | "moved" | "erased") | null;
  door: Door | null;
  watching: TableView[];
  competition: CompetitionView | null;
  pictures: {
    [k: string]: Picture;
  };
  early: EarlyPhone | null;
  our_plan: PlanPhone | null;
  screen: "player";
}
export interface RoomInfo {
  code: string;
  title: string;
  game: string;
  purpose: "workshop" | "rehearsal" | "solo" | "competition" | "paper" | "homework";
  status: "lobby" | "playing" | "finished";
  pace: "facilitator" | "timer" | "players";
  locked: boolean;
  layout: "hall" | "allies" | "rivals";
  team_size: number;
  per_seat: number;
  seat_names: string[];
  same_luck: boolean;
  together: boolean;
  reworded: boolean;
  homework: HomeworkInfo | null;
  participant: IdRequest | null;
  by_table: boolean;
}
export interface HomeworkInfo {
  closes: number | null;
  finishers: number | null;
}
export interface IdRequest {
  label: string;
  kinds: ("number" | "email" | "login")[];
}
/**
 * One of the people on a phone.
 */
export interface Own {
  id: number;
  name: string;
  rejoin_code: string;
  team: number | null;
  chair: number;
  chairs: string[][];
  seats: SeatView[];
  asks: Ask[];
  entry: OwnEntry | null;
  progress: OwnProgress | null;
  completion: Completion | null;
}
export interface SeatView {
  table: number;
  seat: number;
  team: number;
  stage: StageInfo;
  decision: string;
  must: boolean;
  asked: boolean;
  can_take_back: boolean;
  offers: LegalMove[];
  mates: Mate[];
  game: unknown;
  ending: SeatEnding | null;
  taken_back: TakenBack | null;
}
export interface StageInfo {
  id: number;
  kind: "decision" | "pause" | "chance" | "over";
  phase: string;
  round: number;
  paused: boolean;
  held: boolean;
  deadline: number | null;
  left: number | null;
  seconds: number | null;
  open: boolean;
}
/**
 * A legal move. Each field named in `ranges` may be set from its low to its high.
 */
export interface LegalMove {
  move: unknown;
  ranges: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [number, number];
  };
}
export interface Mate {
  seat: number;
  names: string[];
  bot: boolean;
  missed: Missed[];
  points_at: string | null;
}
/**
 * A decision in which a seat made no choice.
 */
export interface Missed {
  phase: string;
  round: number;
}
export interface SeatEnding {
  podium: Podium;
  rank: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  overall: [number, number];
  overall_winners: number;
  scores: {
    [k: string]: number;
  };
  team: TeamResult | null;
}
/**
 * The head of the results. For allies, the teams are those of every table that has finished.
 */
export interface Podium {
  stopped_early: boolean;
  seats: SeatResult[];
  teams: TeamResult[];
  seats_ranked: number;
  teams_ranked: number;
  winners: number;
  winning_teams: number;
  teams_playing: number;
}
export interface SeatResult {
  rank: number;
  seat: number;
  team: number;
  names: string[];
  scores: {
    [k: string]: number;
  };
}
export interface TeamResult {
  rank: number;
  team: number;
  names: string[];
  scores: {
    [k: string]: number;
  };
}
export interface TakenBack {
  seat: number;
  move: Message;
}
/**
 * A question that someone can answer now, and their answer so far.
 */
export interface Ask {
  topic: string;
  kind: ("scale" | "choice" | "rank" | "text") | ("consent" | "reason");
  prompt: Message | string;
  options: (Message | string)[];
  value: number | number[] | null;
  text: string;
  urgent: boolean;
}
export interface OwnEntry {
  text: string;
  row: LeagueRow | null;
  changed: boolean;
  dropped: boolean;
}
export interface LeagueRow {
  name: string;
  reference: boolean;
  wins: Placing;
  team_wins: Placing;
  scores: {
    [k: string]: Estimate;
  };
  beaten_on: {
    [k: string]: number;
  };
}
/**
 * An entry's place in one ranking.
 */
export interface Placing {
  rank: number;
  share: Estimate;
  clear_of_next: boolean;
}
/**
 * A mean, and its 95% interval over games.
 */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}
export interface OwnProgress {
  round: number;
  finished: boolean;
  moved_at: number | null;
}
export interface Completion {
  code: string;
  url: string;
}
/**
 * What a newcomer can do.
 */
export interface Door {
  free: {
    [k: string]: number;
  };
  full: boolean;
  per_phone: number;
  pictures: Picture[];
}
export interface Picture {
  motif:
    | "fish"
    | "flower"
    | "lion"
    | "bicycle"
    | "bird"
    | "pineapple"
    | "ball"
    | "giraffe"
    | "key"
    | "palm"
    | "cat"
    | "bus"
    | "kite"
    | "bee"
    | "teapot"
    | "mountain"
    | "rabbit"
    | "guitar"
    | "leaf"
    | "plane";
  colour: "blue" | "red" | "yellow" | "green" | "purple" | "orange";
}
export interface TableView {
  table: number;
  stage: StageInfo;
  progress: Progress[];
  mates: Mate[];
  game: unknown;
  glance: unknown;
  rank: number | null;
  podium: Podium | null;
}
/**
 * Of a team's people, bots left out.
 */
export interface Progress {
  team: number;
  people: number;
  waiting: number;
  away: number[];
}
export interface CompetitionView {
  entered: number | null;
  failed: boolean;
  league: League | null;
  numbers: {
    [k: string]: number;
  };
  revision: number | null;
}
/**
 * The head of both rankings.
 */
export interface League {
  games: number;
  entries: number;
  alone: LeagueRow[];
  together: LeagueRow[];
  leading_words: string[][];
  leading_said: (Message | string)[][];
}
export interface EarlyPhone {
  page: ("record" | "vote" | "votes" | "costs" | "plan") | null;
  stamp: number | null;
  level: number | null;
  people: EarlyOwn[];
}
export interface EarlyOwn {
  person: number;
  vote: number | null;
  plan: {
    [k: string]: string[];
  } | null;
}
export interface PlanPhone {
  page: ("write" | "measures" | "places") | null;
  people: PlanOwn[];
}
export interface PlanOwn {
  person: number;
  plan: PlanReview | null;
  tables: [number, number][];
}
export interface PlanReview {
  table: number;
  team: number;
  budget: number;
  spent: number;
  most: number;
  measures: MeasureReview[];
  set_aside: MeasureReview[];
  hazards: Served[];
  order: number[];
  priorities: Served[];
  pins: PlanPin[];
  totals: Message | string;
}
export interface MeasureReview {
  measure: PlanMeasure;
  number: number | null;
  name: Message | string;
  piece: Ink[];
  cost: number;
  where: Message | string;
  needs_site: boolean;
  hazards: (Message | string)[];
  priorities: (Message | string)[];
}
export interface PlanMeasure {
  id: number;
  option: number;
  site: number | null;
  kept: boolean;
  /**
   * @maxItems 4
   */
  lead: string[];
  /**
   * @maxItems 4
   */
  when: string[];
  /**
   * @maxItems 4
   */
  objections: string[];
}
/**
 * An SVG path, with its colours.
 */
export interface Ink {
  path: string;
  fill: string;
  stroke: string;
  width: number;
  scale: number;
}
/**
 * A hazard or a priority, and the numbers of the measures that serve it.
 */
export interface Served {
  name: Message | string;
  piece: Ink[];
  by: number[];
  verdict: Message | string;
}
export interface PlanPin {
  label: string;
  colour: string;
  x: number;
  y: number;
  radius: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  site: [number, number];
}
export interface ProjectorView {
  room: RoomInfo;
  people: number;
  lobby: LobbyTeam[];
  tables: TableView[];
  tour: boolean;
  debrief: Debriefing | null;
  competition: CompetitionView | null;
  address: string | null;
  pictures: {
    [k: string]: Picture;
  };
  early: EarlyRoom | null;
  our_plan: PlanRoom | null;
  screen: "projector";
}
export interface LobbyTeam {
  team: number;
  names: string[];
}
/**
 * The slides themselves are fetched apart.
 */
export interface Debriefing {
  showing: Showing;
  stamp: number;
}
/**
 * What of the debrief is on the projector.
 */
export interface Showing {
  slide: string;
  named: boolean;
  results: boolean;
  page: number;
  replay: [number, number] | null;
  minutes: number | null;
}
/**
 * For the console and the projector.
 */
export interface EarlyRoom {
  page: ("record" | "vote" | "votes" | "costs" | "plan") | null;
  stamp: number | null;
  level: number | null;
  voted: number;
  votes: [number, number][];
  answered: {
    [k: string]: number;
  };
  teams: number[];
}
/**
 * For the console and the projector.
 */
export interface PlanRoom {
  page: ("write" | "measures" | "places") | null;
  begun: boolean;
  stamp: number;
}
export interface ConsoleView {
  room: RoomInfo;
  preset: string;
  arms: ArmSize[];
  teams: number;
  people: PersonRow[];
  tables: TableView[];
  controls: Controls[];
  meets: boolean;
  cards_differ: boolean;
  card_names: {
    [k: string]: Message | string;
  };
  spotlight: number | null;
  survey: Survey;
  participation: ParticipationView;
  tally: AnswerCounts;
  debrief: Debriefing | null;
  restarts: [string, number][];
  competition: CompetitionView | null;
  address: string | null;
  pictures: {
    [k: string]: Picture;
  };
  early: EarlyRoom | null;
  our_plan: PlanRoom | null;
  screen: "console";
}
export interface ArmSize {
  name: string;
  size: number;
}
export interface PersonRow {
  id: number;
  name: string;
  rejoin_code: string;
  team: number | null;
  table: number | null;
  seats: number[];
  phone: "connected" | "away" | "none";
  waiting: boolean;
  lent: boolean;
  progress: OwnProgress | null;
  participant: string;
  listed_as: string;
}
/**
 * What only the facilitator knows of a table.
 */
export interface Controls {
  undo: Undoable | null;
  stirred_at: number;
  steps: number;
  pile: string[];
  stacked: string | null;
  holdup: Holdup;
}
export interface Undoable {
  id: number;
  kind: "move" | "next" | "finish";
  names: string[];
  phase: string;
  round: number;
  reveals: boolean;
  restarts: boolean;
}
export interface Holdup {
  why:
    | "over"
    | "second_thoughts"
    | "stopped"
    | "paused"
    | "held"
    | "bots_keep_up"
    | "bots_alone"
    | "deciding"
    | "timer"
    | "facilitator"
    | "no_phone"
    | "reading";
  alarm: "now" | "if_it_lasts" | "never";
  offline: number[];
}
export interface Survey {
  reasons: boolean;
  questions: Question[];
  consent: boolean;
  consent_text: string;
}
export interface Question {
  id: string;
  kind: "scale" | "choice" | "rank" | "text";
  when: "before" | "after" | "both" | "live";
  text: string;
  options: string[];
}
export interface ParticipationView {
  settings: Participation;
  listed: number;
  arrived: number;
  groups: number;
  kinds: ("number" | "email" | "login")[];
}
export interface Participation {
  ask: boolean;
  label: string;
  teams_by_group: boolean;
  completion_code: string;
  completion_url: string;
}
/**
 * How many people have answered anything, agreed to research, and declined.
 */
export interface AnswerCounts {
  answering: number;
  agreed: number;
  declined: number;
}
/**
 * The body of every error response, and the last message of a refused socket.
 */
export interface Failure {
  problem: Problem;
}
export interface Proposal {
  teams: number;
  team_size: number;
  bots: number;
  per_phone: number;
  without_phone: number;
  timers: Timer[];
  joining_minutes: number;
  least_minutes: number;
}
export interface Timer {
  phase: string;
  times: number;
  seconds: number;
}
export interface Listing {
  code: string;
  title: string;
  game: string;
  purpose: "workshop" | "rehearsal" | "solo" | "competition" | "paper" | "homework";
  opened: number;
  status: "lobby" | "playing" | "finished";
  people: number;
}
export interface GameInfo {
  name: string;
  presets: string[];
  layout: "hall" | "allies" | "rivals";
  meets: boolean;
  least_teams: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  team_sizes: [number, number];
  competition: string | null;
  questions: Question[];
  has_map: boolean;
}
export interface RoomLinks {
  code: string;
  projector_key: string;
}
/**
 * Where phones can reach this server.
 */
export interface Addresses {
  public: string | null;
  local: string[];
}
export interface Catalogue {
  language: string;
  languages: {
    [k: string]: string;
  };
  locale: string;
  messages: {
    [k: string]: string;
  };
  phrases: {
    [k: string]: string;
  };
}
/**
 * Either a review, or the fault that kept the entry from being read.
 */
export interface Checked {
  review: Review | null;
  trial: TryOut | null;
  fault: Fault | null;
}
/**
 * An entry read back to its author.
 */
export interface Review {
  words: string[];
  warnings: Remark[];
  facts: {
    [k: string]: unknown;
  };
  grid: Grid;
  said: Message[];
  notes: Remark[];
}
export interface Remark {
  line: number | null;
  text: string;
  said: Message | null;
  span: [number, number] | null;
}
/**
 * A table to show as it is.
 */
export interface Grid {
  title: string;
  header: string[];
  rows: string[][];
  note: string;
}
export interface TryOut {
  entries: number;
  row: LeagueRow;
}
export interface Fault {
  line: number | null;
  cause: string;
  suggestions: string[];
  repair: Repair | null;
  english_only: EnglishOnly | null;
}
/**
 * What a screen needs to help with an entry that was refused.
 */
export interface Repair {
  flaws: Flaw[];
  understood: Message[];
  language: string;
}
export interface Flaw {
  line: number | null;
  cause: Message;
  spans: [number, number][];
  choices: Choice[];
}
/**
 * A likely meaning. Putting `text` in place of `span` mends the flaw that offered it.
 */
export interface Choice {
  /**
   * @minItems 2
   * @maxItems 2
   */
  span: [number, number];
  text: string;
  label: Message;
}
export interface EnglishOnly {
  language: string;
  text: string;
  button: string;
  has_menus: boolean;
}
export interface DebriefView {
  slides: Shown[];
  remarks: Written[];
  minutes: number | null;
}
export interface Shown {
  slide: Slide;
  left_out: number;
  page: number;
  pages: number;
  core: boolean;
}
/**
 * Its words are the messages `<topic>.title`, `.finding`, `.caption`, `.question` and, for
 * the facilitator, `.note`, all with `values`. A slide of a player's story has the first three.
 */
export interface Slide {
  id: string;
  part: "happened" | "why" | "work";
  topic: string;
  values: {
    [k: string]: Message | string | boolean | number;
  };
  chart: Bars | Lines | Matrix;
  picture: SlidePicture | null;
  short: boolean;
  arm: string;
}
export interface Bars {
  panels: BarPanel[];
  keys: Key[];
  rows: BarRow[];
  crowd: boolean;
  kind: "bars";
}
export interface BarPanel {
  title: Message | string;
  zero: number;
  wide: boolean;
}
export interface Key {
  label: Message | string;
  tone: "teal" | "coral" | "gold" | "violet" | "blue" | "green" | "grey" | "pink";
}
export interface BarRow {
  label: Message | string;
  bars: Bar[];
  strong: boolean;
}
export interface Bar {
  segments: Segment[];
  figure: Message | string;
}
export interface Segment {
  start: number;
  width: number;
  tone: "teal" | "coral" | "gold" | "violet" | "blue" | "green" | "grey" | "pink";
  told: Message | string;
}
export interface Lines {
  across: Tick[];
  up: Tick[];
  lines: Line[];
  divider: Tick | null;
  kind: "lines";
}
export interface Tick {
  at: number;
  label: Message | string;
}
export interface Line {
  label: Message | string;
  tone: "teal" | "coral" | "gold" | "violet" | "blue" | "green" | "grey" | "pink";
  faint: boolean;
  points: LinePoint[];
}
export interface LinePoint {
  x: number;
  y: number;
  told: Message | string;
  marked: boolean;
}
/**
 * With no columns, it is a list.
 */
export interface Matrix {
  columns: (Message | string)[];
  rows: MatrixRow[];
  crowd: boolean;
  kind: "grid";
}
export interface MatrixRow {
  label: Message | string;
  cells: Cell[];
}
export interface Cell {
  text: Message | string;
  mood: "good" | "bad" | "warm" | "plain";
  detail: Message | string;
}
export interface SlidePicture {
  scenes: Scene[];
  key: Message | string;
}
/**
 * One part of a picture: a drawing, over a number and what it counts.
 */
export interface Scene {
  label: Message | string;
  count: number;
  figure: Message | string;
  width: number;
  height: number;
  stamps: Stamp[];
}
export interface Stamp {
  piece: Ink[];
  places: string[];
}
/**
 * Something that a person or a team wrote, for the facilitator to approve.
 */
export interface Written {
  slide: string;
  person: number;
  topic: string;
  text: string;
  approved: boolean;
  reported: boolean;
  team: number | null;
}
export interface SheetView {
  seats: SeatView[];
  people: (number | null)[];
  pages: PageView[];
}
export interface PageView {
  page: SheetPage;
  state: "played" | "open" | "undone";
  counted: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  scores: {
    [k: string]: number;
  }[];
}
export interface SheetPage {
  phase: string;
  round: number;
  dice: {
    [k: string]: number;
  };
  cells: {
    [k: string]: SheetCell;
  };
}
export interface SheetCell {
  move: {
    [k: string]: unknown;
  } | null;
  die: number | null;
  by: "player" | "bot" | "facilitator" | "timeout";
}
export interface ReplayView {
  steps: number;
  table: TableView;
  move: ToldMove | null;
  back: number;
  previous: number;
  following: number;
}
export interface ToldMove {
  seat: number;
  names: string[];
  by: "player" | "bot" | "facilitator" | "timeout";
  move: Message | string;
}
export interface Lesson {
  message: string;
  table: TableView;
}
export interface Reach {
  addresses: Addresses;
  devices: number;
  seconds_ago: number | null;
}
export interface ServerInfo {
  can_stop: boolean;
}
/**
 * With any problems, it has no more than its text and perhaps its form.
 */
export interface Look {
  text: string;
  problems: string[];
  form: ControlGroup[];
  warnings: Message[];
  findings: Finding[];
  questions: Question[];
  box: {
    [k: string]: unknown;
  } | null;
  said: Message[];
  country: CountryAnswers | null;
}
export interface ControlGroup {
  title: Message | string;
  rows: ControlRow[];
}
export interface ControlRow {
  label: Message | string;
  controls: FormControl[];
}
export interface FormControl {
  key: string;
  label: Message | string;
  value: boolean | number | string | string[];
  least: number;
  most: number;
  options: Option[];
}
export interface Option {
  value: string;
  label: Message | string;
}
export interface Finding {
  title: Message | string;
  chart: Bars | Matrix;
}
/**
 * What a trainer says of their country. Hazards and goals are among the `CountryChoices`.
 */
export interface CountryAnswers {
  name: string;
  hazards: CountryHazard[];
  goals: string[];
}
export interface CountryHazard {
  id: string;
  every: number;
  force: "mild" | "serious" | "severe";
  name: string;
}
export interface Uploaded {
  game: string;
  text: string;
  problems: string[];
  notes: Message[];
  said: Message[];
  survey: MapSurvey | null;
}
/**
 * The file around the map that was made of it, and what else might be chosen.
 */
export interface MapSurvey {
  /**
   * @minItems 4
   * @maxItems 4
   */
  bounds: [number, number, number, number];
  columns: number;
  rows: number;
  layers: MapLayer[];
  /**
   * @minItems 4
   * @maxItems 4
   */
  area: [number, number, number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  hex_metres: [number, number];
  most_districts: number;
  name_properties: string[];
}
/**
 * All of one class of land, as an SVG path in which a cell is 1 across.
 */
export interface MapLayer {
  lcz: number;
  path: string;
}
/**
 * With any problems in `said`, it has nothing else.
 */
export interface Repainted {
  text: string;
  box: {
    [k: string]: unknown;
  } | null;
  notes: Message[];
  warnings: Message[];
  said: Message[];
}
/**
 * A game's editions, by name, and what can be uploaded for it.
 */
export interface Shelf {
  examples: string[];
  saved: string[];
  has_cards: boolean;
  has_map: boolean;
  megabytes: {
    [k: string]: number;
  };
  has_series: boolean;
  country: CountryChoices | null;
}
export interface CountryChoices {
  hazards: Option[];
  most_hazards: number;
  intervals: number[];
  goals: Option[];
  least_goals: number;
  usual_goals: string[];
}
/**
 * What the room's edition changes on screens.
 */
export interface Wording {
  messages: {
    [k: string]: {
      [k: string]: string;
    };
  };
  phrases: {
    [k: string]: {
      [k: string]: string;
    };
  };
  scenery: string | null;
}
/**
 * It has a problem or a question, or else the file was read.
 */
export interface SeriesLook {
  problem: Message | null;
  question: SeriesAsked | null;
  columns: ListedColumn[];
  place: string;
  notes: Message[];
  peaks: [number, number][];
  part_years: number[];
  outline: [number, number | null][];
}
export interface SeriesAsked {
  topic: string;
  text: Message;
  choices: [string, Message | string][];
}
export interface ListedColumn {
  heading: string;
  name: string;
  unit: string;
}
/**
 * Its notes name people, so the room does not keep them.
 */
export interface EntriesUploaded {
  taken: Taken | null;
  notes: IntakeNote[];
  refusal: Message | null;
  headings: string[];
}
/**
 * What became of a file's answers. Lists hold people's names in the room.
 */
export interface Taken {
  added: number;
  unchanged: number;
  updated: string[];
  held: string[];
}
export interface IntakeNote {
  kind: "superseded" | "unfinished" | "uncertain" | "left_out" | "renamed";
  message: Message;
}
export interface ListedEntry {
  person: number;
  name: string;
  email: string;
  id: string;
  text: string;
  sent: string | null;
  stamp: number;
  fault: Message | null;
  dropped: boolean;
  overtaken: boolean;
}
export interface EntryReading {
  text: string;
  checked: Checked;
}
export interface TournamentState {
  progress: JobProgress | null;
  problem: Problem | null;
}
export interface JobProgress {
  kind: "check" | "edition" | "story" | "study" | "debrief" | "warm_up" | "upload" | "kit" | "download" | "tournament";
  room: string;
  name: string;
  activity: ("working" | "reading" | "replaying" | "writing" | "playing") | "waiting";
  done: number;
  total: number;
  seconds: number;
}
export interface LanguageUploaded {
  language: Coverage;
  left_out: number;
  problems: Message[];
  unused: number;
}
export interface Coverage {
  code: string;
  name: string;
  corrects: boolean;
  filled: number;
  rows: number;
  first_filled: number;
  first_rows: number;
  to_check: number;
}
export interface ListUploaded {
  people: number;
  problems: Message[];
}
/**
 * Someone on a class list. They have at least one of the `KINDS` of id.
 */
export interface Listed {
  number: string;
  email: string;
  login: string;
  name: string;
  group: string;
  canvas_id: string;
}
export interface LoadedSetUp {
  title: string;
  settings: Settings;
  arms: string[];
  digest: string;
  saved_digest: string;
}
export interface Settings {
  game: string;
  preset: string;
  purpose: "workshop" | "rehearsal" | "solo" | "competition" | "paper" | "homework";
  teams: number;
  team_size: number;
  people: number | null;
  per_seat: number;
  per_phone: number;
  capacity: number;
  pace: "facilitator" | "timer" | "players";
  timers: {
    [k: string]: number;
  };
  same_luck: boolean;
  together: boolean;
  minutes: number | null;
  closes: string | null;
  survey: Survey1;
  participation: Participation1;
}
export interface Survey1 {
  reasons: boolean;
  questions: Question[];
  consent: boolean;
  consent_text: string;
}
export interface Participation1 {
  ask: boolean;
  label: string;
  teams_by_group: boolean;
  completion_code: string;
  completion_url: string;
}
export interface SetUp {
  format: "riskroom-set-up";
  version: number;
  digest: string;
  title: string;
  rules_version: number;
  settings: Settings;
  edition: {
    [k: string]: unknown;
  } | null;
  arms: Arm[];
}
export interface Arm {
  name: string;
  preset: string;
  edition: {
    [k: string]: unknown;
  };
}
export interface TriggerFindings {
  terms: TriggerTerms;
  about: Message[];
  outcomes: ShownOutcome[];
  levels: ShownLevel[];
  cheapest: number | null;
  prices: Message | null;
  yardsticks: Yardstick[];
  verdicts: Message[];
  warnings: Message[];
}
export interface TriggerTerms {
  event_at: number | null;
  cost: number;
  loss: number;
  event_below: boolean;
  act_below: boolean;
  source: string;
  money: string;
}
export interface ShownOutcome {
  name: Message | string;
  meaning: Message | string;
  piece: Ink[];
}
export interface ShownLevel {
  at: number;
  label: Message;
  rule: Message;
  finding: Message;
  dates: Message | null;
  counts: number[];
  own: Yardstick | null;
}
export interface Yardstick {
  label: Message;
  cost: number;
  figure: Message;
}
export interface TriggerTaken {
  problem: Message | null;
}
/**
 * All that a table can choose from. It stays the same while they plan.
 *
 * A large map has thousands of sites, and few kinds. So `sites`, and each option's, have only the
 * first of each kind.
 */
export interface PlanChoices {
  options: PlanOption[];
  sites: PlanSite[];
  alike: [number, number, number][][];
  hazards: PlanHazard[];
  priorities: (Message | string)[];
  built: BuiltMeasure[];
  caveat: Message | string;
  most_priorities: number;
  most_letters: {
    [k: string]: number;
  };
}
/**
 * Something that can be made a measure.
 */
export interface PlanOption {
  id: number;
  name: Message | string;
  text: Message | string;
  kind: Message | string;
  piece: Ink[];
  cost: number;
  hazards: string[];
  priorities: number[];
  sites: number[] | null;
}
export interface PlanSite {
  id: number;
  name: Message | string;
  x: number;
  y: number;
  capacity: number;
  hazards: string[];
}
export interface PlanHazard {
  id: string;
  name: Message | string;
  piece: Ink[];
}
export interface BuiltMeasure {
  option: number;
  site: number | null;
  seat: number;
  round: number;
}
export interface PlanOverview {
  tables: PlanProgress[];
  comparison: PlanComparison;
  budget: number;
  most_budget: number;
  most_measures: number;
  caveat: Message | string;
  plan: PlanReview | null;
}
export interface PlanProgress {
  table: number;
  team: number;
  measures: number;
  settled: number;
  totals: Message | string;
}
export interface PlanComparison {
  plans: number;
  agreed: Chosen[];
  differing: Chosen[];
  hazards: Tallied[];
  priorities: Tallied[];
  pins: PlanPin[];
}
/**
 * A measure, over every plan.
 */
export interface Chosen {
  name: Message | string;
  piece: Ink[];
  teams: number[];
  same_site: number;
  contested: number;
  set_aside: number;
}
/**
 * A hazard or a priority, over every plan.
 */
export interface Tallied {
  name: Message | string;
  piece: Ink[];
  served: number;
  of: number;
}
export interface SentFile {
  name: string;
  data: string;
}
export interface KitOrder {
  game: string;
  preset: string;
  edition?: string | null;
  language: string;
  paper: "a4" | "letter";
  teams?: number | null;
  team_size?: number | null;
}
/**
 * A socket's first message.
 */
export interface Hello {
  screen: "player" | "projector" | "console";
  key: string;
  changes?: boolean;
}
export interface Poll {
  commands?: (
    | Join
    | Rejoin
    | PlaceInTeam
    | TakeSeat
    | LeaveSeat
    | Remove
    | Play
    | PointAt
    | TakeBack
    | Next
    | Transcribe
    | WritePage
    | Rename
    | SetParticipant
    | SetParticipation
    | SignOut
    | Swap
    | Shuffle
    | Configure
    | SetClosing
    | Start
    | SetPaused
    | AddTime
    | Undo
    | Finish
    | Lend
    | Stack
    | Spotlight
    | ChooseAddress
    | SetSurvey
    | GiveAnswer
    | Approve
    | Present
    | ShowEarly
    | SetLevel
    | Vote
    | WritePlan
    | ShowOurPlan
    | SetBudget
    | JoinPlan
    | AddMeasure
    | MoveMeasure
    | KeepMeasure
    | NoteMeasure
    | RankPriorities
    | Branch
    | Enter
    | MendEntry
    | DropEntry
    | CloseEntries
    | ReopenEntries
  )[];
  screen: "player" | "projector" | "console";
  seen?: string | null;
}
/**
 * Add people to the sending phone. From the console, add people who have no phone.
 */
export interface Join {
  id: string;
  type: "join";
  names: string[];
  team?: number | null;
  watch?: boolean;
  offered?: boolean;
  pictures?: Picture1[];
  participant?: string | string[] | null;
}
export interface Picture1 {
  motif:
    | "fish"
    | "flower"
    | "lion"
    | "bicycle"
    | "bird"
    | "pineapple"
    | "ball"
    | "giraffe"
    | "key"
    | "palm"
    | "cat"
    | "bus"
    | "kite"
    | "bee"
    | "teapot"
    | "mountain"
    | "rabbit"
    | "guitar"
    | "leaf"
    | "plane";
  colour: "blue" | "red" | "yellow" | "green" | "purple" | "orange";
}
/**
 * Bring a person, and their seat, to the sending phone.
 */
export interface Rejoin {
  id: string;
  type: "rejoin";
  code: string;
}
/**
 * Put a person in a team in the lobby; with no team, take them out of theirs.
 */
export interface PlaceInTeam {
  id: string;
  type: "place";
  person: number;
  team: number | null;
  seat?: number | null;
}
/**
 * Someone who is watching takes over a bot. Among allies, so may someone with a seat.
 */
export interface TakeSeat {
  id: string;
  type: "take_seat";
  person: number;
  team?: number | null;
  seat?: number | null;
}
/**
 * Someone with several seats leaves one to a bot.
 */
export interface LeaveSeat {
  id: string;
  type: "leave_seat";
  person: number;
  seat: number;
}
/**
 * Remove a person, and erase their name and answers. A phone cannot while its game is on.
 */
export interface Remove {
  id: string;
  type: "remove";
  person: number;
  keep_listed?: boolean;
}
export interface Play {
  id: string;
  type: "play";
  table: number;
  seat: number;
  decision: string;
  move: {
    [k: string]: unknown;
  };
}
/**
 * Show allies a card, until the stage ends. It is talk, and no part of the game's record.
 */
export interface PointAt {
  id: string;
  type: "point";
  table: number;
  seat: number;
  stage: number;
  at: string | null;
}
/**
 * A player undoes their own last move, if nothing else has happened since.
 */
export interface TakeBack {
  id: string;
  type: "take_back";
  table: number;
  seat: number;
  decision: string;
}
/**
 * Leave a pause, or close a decision by timing out whoever has not decided.
 */
export interface Next {
  id: string;
  type: "next";
  table: number;
  stage: number;
}
/**
 * On paper: a whole decision, with the dice that opened and settled it. The laptop rolls any
 * die that is not given.
 */
export interface Transcribe {
  id: string;
  type: "transcribe";
  table: number;
  stage: number;
  before?: (number | null)[];
  moves: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  after?: (number | null)[];
}
/**
 * On paper: enter the open decision, or correct an earlier one and all that follows from it.
 * A move that is impossible stays on the sheet, and the nearest possible one counts.
 */
export interface WritePage {
  id: string;
  type: "write_page";
  table: number;
  stage: number;
  phase: string;
  round: number;
  dice?: {
    [k: string]: number;
  };
  cells: WrittenCell[];
}
export interface WrittenCell {
  move: {
    [k: string]: unknown;
  } | null;
  die?: number | null;
}
export interface Rename {
  id: string;
  type: "rename";
  person: number;
  name: string;
}
/**
 * Correct a person's participant id, or with an empty one erase it.
 */
export interface SetParticipant {
  id: string;
  type: "participant";
  person: number;
  participant: string;
}
export interface SetParticipation {
  id: string;
  type: "participation";
  participation: Participation2;
}
export interface Participation2 {
  ask?: boolean;
  label?: string;
  teams_by_group?: boolean;
  completion_code?: string;
  completion_url?: string;
}
/**
 * Sign a person's phone out and give them a new rejoin code.
 */
export interface SignOut {
  id: string;
  type: "sign_out";
  person: number;
}
/**
 * Two people change places: teams in the lobby, seats once the game has begun.
 */
export interface Swap {
  id: string;
  type: "swap";
  person: number;
  other: number;
}
export interface Shuffle {
  id: string;
  type: "shuffle";
}
export interface Configure {
  id: string;
  type: "configure";
  teams?: number | null;
  team_size?: number | null;
  pace?: ("facilitator" | "timer" | "players") | null;
  locked?: boolean | null;
  together?: boolean | null;
}
/**
 * When homework closes; with none, only by hand. A date to come opens it again.
 */
export interface SetClosing {
  id: string;
  type: "closing";
  closes: string | "now" | null;
}
export interface Start {
  id: string;
  type: "start";
  keep_empty_teams?: boolean;
}
export interface SetPaused {
  id: string;
  type: "pause";
  table: number;
  paused: boolean;
}
export interface AddTime {
  id: string;
  type: "add_time";
  table: number;
  stage: number;
  seconds: number;
}
export interface Undo {
  id: string;
  type: "undo";
  table: number;
  action: number;
  dice?: ("same" | "fresh") | null;
  resume?: boolean;
}
export interface Finish {
  id: string;
  type: "finish";
  table: number;
}
export interface Lend {
  id: string;
  type: "lend";
  table: number;
  seat: number;
  to_bot: boolean;
}
/**
 * Choose the next card of the game's pile; with none, leave it to chance.
 */
export interface Stack {
  id: string;
  type: "stack";
  table: number;
  card: string | null;
}
/**
 * Put one table's board on the projector; with none, the list of tables.
 */
export interface Spotlight {
  id: string;
  type: "spotlight";
  table: number | null;
}
/**
 * Which of the server's addresses goes in QR codes. Screens ignore one that it lacks.
 */
export interface ChooseAddress {
  id: string;
  type: "choose_address";
  address: string | null;
}
/**
 * Once someone has answered a question, or given consent, its words must stay as they are.
 */
export interface SetSurvey {
  id: string;
  type: "survey";
  survey: Survey2;
}
export interface Survey2 {
  reasons?: boolean;
  questions?: Question1[];
  consent?: boolean;
  consent_text?: string;
}
export interface Question1 {
  id: string;
  kind: "scale" | "choice" | "rank" | "text";
  when?: "before" | "after" | "both" | "live";
  text?: string;
  options?: string[];
}
/**
 * Answer one of a person's `asks`, in place of any earlier answer.
 */
export interface GiveAnswer {
  id: string;
  type: "answer";
  person: number;
  topic: string;
  value?: number | number[] | null;
  text?: string;
  replaces?: string | null;
}
/**
 * Let the room see what someone wrote. It is refused if they have since changed the text.
 */
export interface Approve {
  id: string;
  type: "approve";
  person: number;
  topic: string;
  text: string;
  approved: boolean;
  team?: number | null;
}
export interface Present {
  id: string;
  type: "present";
  showing: Showing1 | null;
}
/**
 * What of the debrief is on the projector.
 */
export interface Showing1 {
  slide: string;
  named?: boolean;
  results?: boolean;
  page?: number;
  replay?: [number, number] | null;
  minutes?: number | null;
}
/**
 * Put a page of our trigger, or the plan, on every screen; with none, leave them.
 */
export interface ShowEarly {
  id: string;
  type: "show_early";
  page: ("record" | "vote" | "votes" | "costs" | "plan") | null;
}
/**
 * The room's trigger: one of the levels of its findings.
 */
export interface SetLevel {
  id: string;
  type: "set_level";
  at: number;
}
/**
 * For one of those levels, in place of any earlier vote.
 */
export interface Vote {
  id: string;
  type: "vote";
  person: number;
  at: number;
}
/**
 * Add a line to the person's team's plan, or change one, or with no text remove one.
 */
export interface WritePlan {
  id: string;
  type: "write_plan";
  person: number;
  heading: "risk" | "trigger" | "notice" | "actions" | "who" | "funds" | "stop";
  text: string;
  replaces?: string;
}
/**
 * Open our plan on every phone, with this page on the projector; with none, leave it.
 */
export interface ShowOurPlan {
  id: string;
  type: "show_our_plan";
  page: ("write" | "measures" | "places") | null;
}
/**
 * Each table's, in our plan.
 */
export interface SetBudget {
  id: string;
  type: "set_budget";
  budget: number;
}
/**
 * For someone with no seat: it becomes their table.
 */
export interface JoinPlan {
  id: string;
  person: number;
  table: number;
  type: "join_plan";
}
export interface AddMeasure {
  id: string;
  person: number;
  table: number;
  type: "add_measure";
  option: number;
  site?: number | null;
}
/**
 * It is refused if the measure is no longer where it `was`.
 */
export interface MoveMeasure {
  id: string;
  person: number;
  table: number;
  measure: number;
  type: "move_measure";
  site: number | null;
  was: number | null;
}
/**
 * Set a measure aside, or bring it back.
 */
export interface KeepMeasure {
  id: string;
  person: number;
  table: number;
  measure: number;
  type: "keep_measure";
  kept: boolean;
}
/**
 * Add a line to one of a measure's notes, or change one, or with no text remove one.
 */
export interface NoteMeasure {
  id: string;
  person: number;
  table: number;
  measure: number;
  type: "note_measure";
  note: "lead" | "when" | "objections";
  text: string;
  replaces?: string;
}
/**
 * It is refused if their order is no longer what it `was`.
 */
export interface RankPriorities {
  id: string;
  person: number;
  table: number;
  type: "rank_priorities";
  order: number[];
  was: number[];
}
/**
 * Keep the finished games as an earlier attempt, and play again from this point of them.
 */
export interface Branch {
  id: string;
  type: "branch";
  phase: string;
  round: number;
  dice: "same" | "fresh";
}
/**
 * Submit a person's strategy, in place of any earlier one.
 */
export interface Enter {
  id: string;
  type: "enter";
  person: number;
  text: string;
}
/**
 * The organiser puts a text in place of a person's entry, or with none gives theirs back.
 */
export interface MendEntry {
  id: string;
  type: "mend_entry";
  person: number;
  text: string | null;
  stamp: number;
}
/**
 * The organiser leaves an entry out of the tournament, or puts it back.
 */
export interface DropEntry {
  id: string;
  type: "drop_entry";
  person: number;
  dropped: boolean;
  stamp: number;
}
/**
 * Close submissions, and run the tournament.
 */
export interface CloseEntries {
  id: string;
  type: "close_entries";
  games?: number;
  reference?: boolean;
}
export interface ReopenEntries {
  id: string;
  type: "reopen_entries";
}
export interface NewRoom {
  title?: string;
  settings: Settings1;
  edition?: string | null;
  arms?: NewArm[];
}
export interface Settings1 {
  game: string;
  preset: string;
  purpose?: "workshop" | "rehearsal" | "solo" | "competition" | "paper" | "homework";
  teams: number;
  team_size: number;
  people?: number | null;
  per_seat?: number;
  per_phone?: number;
  capacity?: number;
  pace?: "facilitator" | "timer" | "players";
  timers?: {
    [k: string]: number;
  };
  same_luck?: boolean;
  together?: boolean;
  minutes?: number | null;
  closes?: string | null;
  survey?: Survey3;
  participation?: Participation3;
}
export interface Survey3 {
  reasons?: boolean;
  questions?: Question1[];
  consent?: boolean;
  consent_text?: string;
}
export interface Participation3 {
  ask?: boolean;
  label?: string;
  teams_by_group?: boolean;
  completion_code?: string;
  completion_url?: string;
}
export interface NewArm {
  name: string;
  preset: string;
  edition?: string | null;
}
export interface Session {
  game: string;
  preset: string;
  people: number;
  phones: number;
  minutes: number;
  per_seat?: number;
  edition?: string | null;
}
export interface EditionDraft {
  game: string;
  name: string;
  text: string;
  preset: string;
  changes?: {
    [k: string]: boolean | number | string | string[];
  };
}
export interface Upload {
  name: string;
  data: string;
  game: string;
  text?: string;
  bbox?: [number, number, number, number] | null;
  water?: "auto" | "sea" | "river";
  no_data?: "auto" | "sea" | "outside";
  hex_metres?: number | null;
  districts?: number | null;
  boundaries?: BoundaryUpload | null;
  name_property?: string;
}
/**
 * GeoJSON.
 */
export interface BoundaryUpload {
  name: string;
  data: string;
}
export interface EntriesFile {
  name: string;
  data: string;
  name_column?: string | null;
  strategy_column?: string | null;
}
export interface PlaceOrder {
  game: string;
  text: string;
  name: string;
  unit: string;
  danger: number;
  source: string;
  peaks: [number, number][];
  part_years: number[];
}
export interface RepaintOrder {
  game: string;
  text: string;
  edits: MapEditOrder[];
}
export interface MapEditOrder {
  brush: "zone" | "district" | "river" | "dry" | "sea" | "flow" | "name" | "river_name" | "sea_name" | "mountains";
  longitude: number;
  latitude: number;
  hex_metres: number;
  value?: string;
}
export interface SeriesWanted {
  name: string;
  data: string;
  answers?: {
    [k: string]: string;
  };
  columns?: string[];
  dated?: boolean;
}
export interface TriggerOrder {
  terms: TriggerTerms1;
  file?: TriggerFile | null;
}
export interface TriggerTerms1 {
  event_at?: number | null;
  cost?: number;
  loss?: number;
  event_below?: boolean;
  act_below?: boolean;
  source?: string;
  money?: string;
}
export interface TriggerFile {
  name: string;
  data: string;
  answers?: {
    [k: string]: string;
  };
  observed: string;
  forecast?: string | null;
}
