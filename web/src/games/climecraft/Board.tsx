import type { TableView } from "../../generated/api";
import { listOf } from "../../shell/text";
import { Omen, Struck, struckCities } from "./Events";
import { Region } from "./Map";
import { Race, Visions, latestTurn } from "./Race";
import type { PublicView } from "./generated";
import { type Scene, nameAt, playerAt, say, useCards } from "./terms";

export function Board({ table }: { table: TableView }) {
  const scene = { view: table.game as PublicView, mates: table.mates };
  const { view, mates } = scene;
  const winners = table.podium?.seats.filter((row) => row.rank === 1).map((row) => row.seat);
  const headline = winners
    ? say("headline.over", {
        names: listOf(winners.map((seat) => nameAt(mates, seat))),
        count: table.podium?.winners ?? 1,
        ending: view.ending ?? "early",
      })
    : say(`headline.${view.phase}`, {
        round: view.round,
        name: nameAt(mates, view.active),
        last: view.final_round,
      });
  const aftermath = !winners && view.phase === "event" && view.aftermath;
  return (
    <div class="cc-board">
      <div class="cc-land stack">
        <h1>{headline}</h1>
        <Tabletop {...scene} />
      </div>
      <div class="cc-sidelines stack">
        {aftermath ? (
          <Struck {...scene} aftermath={aftermath} />
        ) : (
          <>
            {!winners && view.phase === "omen" && <Omen />}
            <Race mates={mates} view={{ ...view, winners: winners ?? [] }} />
            {winners && <p class="cc-news">{say("winning.players")}</p>}
            {!winners && view.phase === "turn" && <News {...scene} />}
          </>
        )}
      </div>
    </div>
  );
}

export function Tabletop(scene: Scene) {
  const { view } = scene;
  return (
    <>
      <Region
        view={view}
        marked={view.phase === "turn" ? [playerAt(view, view.active).city] : []}
        struck={view.phase === "event" ? struckCities(view) : []}
      />
      <Visions {...scene} />
    </>
  );
}

/** What this turn has brought so far, or else the one before it. */
function News(scene: Scene) {
  const { view, mates } = scene;
  const box = useCards();
  const seats = view.players.length;
  const [latest] = [view.active, (view.active + seats - 1) % seats]
    .map((seat) => ({ seat, told: latestTurn(box, scene, playerAt(view, seat)) }))
    .filter(({ told }) => told);
  return latest ? (
    <p class="cc-news">
      <strong>{nameAt(mates, latest.seat)}:</strong> {latest.told}
    </p>
  ) : null;
}
