import type { GameScreens } from "../../shell/games";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Help } from "./Help";
import { Atlas } from "./Map";
import { Seat } from "./Seat";
import { Glance, Scores, Story } from "./Story";
import type { ClimeCraftBox, PublicView } from "./generated";
import { scriptValues } from "./terms";
import "./pieces.css";
import "./board.css";
import "./seat.css";

export const screens: GameScreens = {
  Seat,
  Board,
  Cover,
  Atlas: ({ box }) => <Atlas box={box as ClimeCraftBox} />,
  Glance,
  Help,
  Scores,
  Story,
  boxed: true,
  wide: true,
  scriptValues: ({ game, mates }, box) =>
    scriptValues({ view: game as PublicView, mates }, box as ClimeCraftBox),
};
