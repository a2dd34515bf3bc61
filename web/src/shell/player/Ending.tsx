import { useEffect } from "preact/hooks";
import type { Ending as Results, SeatView } from "../../generated/api";
import { Asks } from "../asking/Asks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Standings } from "../ui/Standings";
import { EraseMe, OwnStory } from "./Afterwards";
import type { PhoneProps } from "./Phone";

export function Ending({
  view,
  game,
  seat,
  ending,
}: PhoneProps & { seat: SeatView; ending: Results }) {
  const { podium, team } = ending;
  const { layout } = view.room;
  const urgent = view.people[0]?.asks.find((ask) => ask.urgent)?.topic;
  useEffect(() => void (urgent && scrollTo(0, 0)), [urgent]);
  // Coming first of one is no victory, so someone alone is measured against the bots.
  const alone = layout === "hall" && podium.seats_ranked === 1 && ending.rank !== null;
  const [rank, of] = alone ? ending.overall : [ending.rank, podium.seats_ranked];
  const others = podium.teams_ranked + podium.teams_playing > 1;
  const won = rank === 1 || (team?.rank === 1 && others && !podium.teams_playing);
  return (
    <main class="phone-body stack">
      <Asks people={view.people} only={(ask) => ask.urgent} />
      <section class={won ? "card finale won" : "card finale"} data-news="">
        <Icon name={won ? "cup" : "flag"} />
        <h1>
          {rank === null
            ? t("results.over")
            : t("results.your_place", { rank, of, shared: podium.winners > 1 })}
        </h1>
        {alone && <p class="muted">{t("results.with_bots")}</p>}
        <game.Scores scores={ending.scores} />
        {rank === null && layout === "hall" && <p class="muted">{t("results.unranked")}</p>}
        {team && others && (
          <p>
            {podium.teams_playing
              ? t("results.so_far", { count: podium.teams_playing })
              : t("results.team_place", {
                  rank: team.rank,
                  of: podium.teams_ranked,
                  shared: podium.winning_teams > 1,
                })}
          </p>
        )}
        {podium.stopped_early && <p class="muted">{t("results.early")}</p>}
      </section>
      <OwnStory key={`${seat.table}/${seat.seat}`} seat={seat} />
      <game.Story seat={seat} />
      {(layout !== "allies" || (others && !podium.teams_playing)) && (
        <Standings room={view.room} game={game} podium={podium} rows={5} teamsOnly={alone} />
      )}
      {view.room.purpose !== "solo" && <Asks people={view.people} only={(ask) => !ask.urgent} />}
      <Button href={view.room.purpose === "solo" ? "console" : "./"}>
        {t(view.room.purpose === "solo" ? "results.again" : "join.another")}
      </Button>
      {view.people.map((person) => (
        <EraseMe key={person.id} person={person} />
      ))}
    </main>
  );
}
