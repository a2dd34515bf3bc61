import type { Ending as Results, SeatView } from "../../generated/api";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Standings } from "../ui/Standings";
import type { PhoneProps } from "./Phone";

export function Ending({
  view,
  game,
  seat,
  ending,
}: PhoneProps & { seat: SeatView; ending: Results }) {
  const { podium } = ending;
  const rank = ending.seat.rank;
  const alone = podium.seats_ranked === 1; // Coming first of one is no victory.
  const won = (rank === 1 && !alone) || ending.team.rank === 1;
  return (
    <main class="phone-body stack">
      <section class={won ? "card finale won" : "card finale"}>
        <Icon name={won ? "cup" : "flag"} />
        <h1>
          {alone
            ? t("results.over")
            : t("results.your_place", {
                rank,
                of: podium.seats_ranked,
                shared: podium.winners > 1,
              })}
        </h1>
        <game.Scores scores={ending.seat.scores} />
        <p>
          {t("results.team_place", {
            rank: ending.team.rank,
            of: podium.teams_ranked,
            shared: podium.winning_teams > 1,
          })}
        </p>
        {podium.stopped_early && <p class="muted">{t("results.early")}</p>}
      </section>
      <game.Story seat={seat} />
      <Standings name={view.room.game} game={game} podium={podium} rows={5} />
      <Button href={view.room.purpose === "solo" ? "console" : "./"}>
        {t(view.room.purpose === "solo" ? "results.again" : "join.another")}
      </Button>
    </main>
  );
}
