import type { Mate, RoomInfo } from "../../generated/api";
import { listOf, printed, t } from "../text";

const COLOURS = ["#0b6e78", "#b0431f", "#5b4aa8", "#2f7339", "#a3305f", "#1f5fa8", "#86600a"];

export function teamName(team: number): string {
  return t("common.team", { number: team + 1 });
}

export function seatName({ seat_names }: RoomInfo, seat: number): string {
  const name = seat_names[seat];
  return name
    ? t("common.named_seat", { name: printed(name) })
    : t("common.seat", { number: seat + 1 });
}

/** Who plays a seat. */
export function mateName(mate: Mate | undefined): string {
  return mate && !mate.bot ? listOf(mate.names) : t("common.bot");
}

export function TeamBadge({ team }: { team: number }) {
  return (
    <span class="team-badge" style={{ background: COLOURS[team % COLOURS.length] }}>
      {teamName(team)}
    </span>
  );
}
