/** Screens for any game: its view as a list of facts, and its legal moves as buttons. */

import type { GameScreens } from "../shell/games";
import { t } from "../shell/text";
import { Facts, Heading, label } from "./Facts";
import { Seat } from "./Seat";
import "./plain.css";

export const screens: GameScreens = {
  Seat,
  Board: ({ table }) => (
    <div class="plain-board stack">
      <Heading stage={table.stage} />
      <Facts value={table.game} />
    </div>
  ),
  Cover: () => (
    <svg class="cover-art" viewBox="0 0 800 130" preserveAspectRatio="none" aria-hidden="true">
      <path fill="#fbd9a0" d="M0 0h800v130H0z" />
      <path fill="#8fae6e" d="M0 130V80q200-60 400-10t400-10v70z" />
      <path fill="#0b6e78" d="M0 130v-20q200-30 400-5t400-10v35z" />
    </svg>
  ),
  Help: () => <p class="plain-rules">{t("plain.help")}</p>,
  Scores: ({ scores }) => (
    <span>
      {Object.entries(scores)
        .map(([name, score]) => `${label(name)} ${score}`)
        .join(" · ")}
    </span>
  ),
  Story: ({ seat }) => <Facts value={seat.game} />,
  scriptValues: (table) => ({ round: table.stage.round }),
};
