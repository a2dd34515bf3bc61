import { t } from "../text";

const COLOURS = ["#0b6e78", "#b0431f", "#5b4aa8", "#2f7339", "#a3305f", "#1f5fa8", "#86600a"];

export function teamName(team: number): string {
  return t("common.team", { number: team + 1 });
}

export function TeamBadge({ team }: { team: number }) {
  return (
    <span class="team-badge" style={{ background: COLOURS[team % COLOURS.length] }}>
      {teamName(team)}
    </span>
  );
}
