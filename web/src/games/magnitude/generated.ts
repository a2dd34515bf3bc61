/* Generated from the Python models by scripts/build-web. Do not edit. */

export type Everything = NationView | (BuyLevel | BuyDrm | Fundraise | Lose | Done) | MagnitudeBox | Glance;

export interface NationView {
  seat: number | null;
  phase: "nation" | "initiative" | "intro" | "invest" | "brace" | "draw" | "disaster" | "losses" | "over";
  year: number;
  nation: string | null;
  levels: {
    [k: string]: number;
  };
  cards: number;
  score: number;
  drm: string[];
  marker: number;
  drm_cost: number;
  ministries: Ministry[];
  initiatives: Prospect[];
  strikes: Strike[];
  to_lose: number;
  chooser: number;
  scores: number[];
}
export interface Ministry {
  money: number;
  budget: Budget;
  bought: (BuyLevel | BuyDrm)[];
  status: "deciding" | "done" | "fundraised";
}
/**
 * How a minister's money for the year came about: the first four lines, less `withheld`.
 */
export interface Budget {
  savings: number;
  base: number;
  priorities: number;
  initiative: number;
  withheld: number;
  returned: number;
}
/**
 * Buy a goal's next level. It is named, so that two ministers who act at once buy it once.
 */
export interface BuyLevel {
  goal: string;
  level: number;
  kind: "buy_level";
}
export interface BuyDrm {
  card: string;
  kind: "buy_drm";
}
/**
 * A Global Initiative that is face up.
 */
export interface Prospect {
  card: string;
  year: number;
  progress: number;
}
/**
 * What one disaster card did to the nation.
 */
export interface Strike {
  year: number;
  card: string;
  hit: boolean;
  cards: number;
  protection: number;
  at_risk: number;
  table_loss: number;
  effect: "none" | "guarded" | "suffered";
  lost: number;
  saved: number;
  losses: string[];
}
/**
 * Spend the year raising money instead of buying.
 */
export interface Fundraise {
  kind: "fundraise";
}
/**
 * Give up a goal's top level to a disaster.
 */
export interface Lose {
  goal: string;
  kind: "lose";
}
/**
 * Buy no more this year, or confirm the losses.
 */
export interface Done {
  kind: "done";
}
export interface MagnitudeBox {
  advanced: boolean;
  sdg: boolean;
  by_minister: boolean;
  first_year: number;
  years: number;
  spare_disasters: number;
  starting_money: number;
  fundraising: number;
  priority_bonus: number;
  savings_cap: number;
  effects_always: boolean;
  level_costs: number[];
  level_points: number[];
  budgets: number[];
  drm_costs: number[];
  goals: {
    [k: string]: Goal;
  };
  ministers: Minister[];
  champions: {
    [k: string]: number;
  };
  hazards: {
    [k: string]: Named;
  };
  nations: {
    [k: string]: Nation;
  };
  drm_groups: {
    [k: string]: Named;
  };
  drm: {
    [k: string]: DrmCard;
  };
  disasters: {
    [k: string]: Disaster;
  };
  initiatives: {
    [k: string]: Initiative;
  };
}
export interface Goal {
  id: string;
  name: string;
  text: string;
}
export interface Minister {
  id: string;
  name: string;
  priorities: string[];
}
export interface Named {
  id: string;
  name: string;
}
export interface Nation {
  id: string;
  name: string;
  hazards: string[];
}
export interface DrmCard {
  id: string;
  name: string;
  group: string;
  text: string;
}
export interface Disaster {
  id: string;
  hazard: string;
  at_risk: number[];
  guard: string;
  effect: "level" | "extra" | "no_money";
  goal: string | null;
  text: string;
}
export interface Initiative {
  id: string;
  name: string;
  needs: "level" | "drm" | "new_drm" | "new_levels";
  of: string | null;
  count: number;
  bonus: number;
  from_year: number;
  text: string;
}
/**
 * A nation in a ranking. It tells other tables nothing of the cards that were turned.
 */
export interface Glance {
  nation: string | null;
  levels: {
    [k: string]: number;
  };
  drm: number;
  score: number;
}
