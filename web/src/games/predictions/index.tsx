import type { GameScreens } from "../../shell/games";
import { competition } from "./competition";
import { Board } from "./Board";
import { Primer } from "./Explainers";
import { Seat } from "./Seat";
import { Sheet } from "./Sheet";
import { Story } from "./Story";
import { Village } from "./Village";
import { Scores } from "./pieces";
import type { PlayerView, PublicView } from "./generated";
import { termValues } from "./terms";
import "./pieces.css";
import "./seat.css";
import "./drought.css";
import "./board.css";
import "./sheet.css";

export const screens: GameScreens = {
  Seat,
  Board,
  Sheet,
  Story,
  Scores,
  Help: ({ seat }) => <Primer view={seat.game as PlayerView} />,
  competition,
  Cover: () => <Village sky="showers" sandbags mast />,
  scriptValues: (table) => {
    const view = table.game as PublicView;
    const flooded = view.weather.flatMap((team) => team.flooded).filter(Boolean).length;
    return { ...termValues(view), flooded };
  },
};
