import { listOf, t } from "../../shell/text";
import { Actions } from "../../shell/ui/Actions";
import { Button } from "../../shell/ui/Button";
import { mateName } from "../../shell/ui/TeamBadge";
import { Initiatives } from "./Initiatives";
import { GoalTile } from "./Shelf";
import { type PhaseProps, latestStrike, levelWorth, nameOf, say, useCards } from "./terms";

/** The team chooses its losses. One minister enters them, and the others point. */
export function Losses({ view, mates, seat, pending, play, point, takeBack }: PhaseProps) {
  const box = useCards();
  const enters = seat.seat === view.chooser;
  const busy = enters && (Boolean(pending) || !seat.offers.length);
  const gone = latestStrike(view)?.losses ?? [];
  const tap = (goal: string) => (card: string) => {
    if (enters) play({ kind: "lose", goal });
    else point(mates[seat.seat]?.points_at === card ? null : card);
  };
  return (
    <>
      <div class="phone-body stack">
        <h1 data-news="">{say("losses.title", { count: view.to_lose })}</h1>
        <p data-news="">
          {say(enters ? "losses.enter" : "losses.advise", { name: mateName(mates[view.chooser]) })}
        </p>
        <div class="tiles">
          {Object.keys(box.goals).map((goal) => {
            const level = view.levels[goal] ?? 0;
            const cost = levelWorth(box, level);
            const disabled = !level || !view.to_lose || busy;
            return (
              <GoalTile key={goal} {...{ view, mates, goal, disabled }} look="" tap={tap(goal)}>
                {level > 0 && <small class="cost">{say("losses.cost", { count: cost })}</small>}
              </GoalTile>
            );
          })}
        </div>
        <Initiatives view={view} />
      </div>
      <Actions screen={`losses ${seat.stage.id}`}>
        {gone.length > 0 && (
          <p class="muted">
            {say("losses.so_far", { goals: listOf(gone.map((goal) => nameOf(box.goals, goal))) })}
          </p>
        )}
        {enters && (
          <div class="pair">
            <Button icon="undo" disabled={!takeBack || busy} onClick={() => takeBack?.()}>
              {t("play.take_back")}
            </Button>
            <Button
              look="primary"
              disabled={view.to_lose > 0 || busy}
              onClick={() => play({ kind: "done" })}
            >
              {say("losses.confirm")}
            </Button>
          </div>
        )}
      </Actions>
    </>
  );
}
