import { listOf } from "../../shell/text";
import { Icon } from "../../shell/ui/Icon";
import { Pages } from "../../shell/ui/Pages";
import { Portraits } from "../../shell/ui/Portrait";
import type { ClimeCraftBox, Summary } from "./generated";
import { Bars, Glyph, Purse, SeatMark } from "./pieces";
import {
  SCORES,
  type Scene,
  byId,
  cardNames,
  inWords,
  nameAt,
  playerAt,
  say,
  shortNameAt,
  useCards,
} from "./terms";

/** By the most players that each suits. */
const SPACINGS = [
  [3, "airy"],
  [5, "roomy"],
  [8, "crowded"],
] as const;

/** Everyone's five scores, in the order of play. With `full`, their latest turns too. */
export function Race({ view, mates, full }: Scene & { full?: boolean }) {
  const box = useCards();
  const order = [...view.players.slice(view.first), ...view.players.slice(0, view.first)];
  const spacing = SPACINGS.find(([most]) => order.length <= most)?.[1] ?? "crowded packed";
  return (
    <section class={full ? "cc-race" : `cc-race ${spacing}`}>
      <p class="cc-bars" aria-hidden="true">
        {SCORES.map((score) => (
          <span key={score} class={`cc-of-${score}`}>
            <Glyph id={score} />
            <small>{say(`score.${score}.short`)}</small>
          </span>
        ))}
      </p>
      <Pages>
        {order.map((player) => {
          const { seat, percent } = player;
          const won = view.winners.includes(seat);
          const lit = won || (view.phase === "turn" && seat === view.active);
          const city = byId(box.cities, player.city).name;
          return (
            <li key={seat} class={lit ? "lit" : ""} aria-current={lit && !won}>
              <p class="cc-who">
                <SeatMark seat={seat} />
                <span>
                  {won && <Icon name="cup" label={say("winner")} />}{" "}
                  <Portraits names={mates[seat]?.names.slice(0, 1) ?? []} />
                  <strong>{(full ? nameAt : shortNameAt)(mates, seat)}</strong>{" "}
                  {full && <small>{city}</small>}
                </span>
                <b>{say("percent", { share: percent / 100 })}</b>
              </p>
              <Bars player={player} />
              {full && (
                <div class="cc-latest">
                  <p class="row spread">
                    <span>{byId(box.characters, player.character).name}</span>
                    <Purse of={player.resources} zeros />
                  </p>
                  <p>{latestTurn(box, { view, mates }, player)}</p>
                </div>
              )}
            </li>
          );
        })}
      </Pages>
    </section>
  );
}

/** What a player built, traded and claimed, in sentences. */
export function latestTurn(box: ClimeCraftBox, { mates }: Scene, player: Summary): string {
  const { built, trades, gained } = player.latest_turn;
  const cards = built.map((each) => each.card);
  const partners = trades.map(({ partner }) =>
    partner === null ? say("the_bank") : nameAt(mates, partner),
  );
  return [
    cards.length > 0 && say("latest.built", { cards: cardNames(box, cards) }),
    trades.length > 0 && say("latest.traded", { names: listOf(Array.from(new Set(partners))) }),
    ...gained.map(({ vision, previous, permanent }) =>
      say("latest.vision", {
        vision: byId(box.visions, vision).name,
        how: permanent ? "kept" : previous === null ? "claimed" : "taken",
        name: previous === null ? "" : nameAt(mates, previous),
      }),
    ),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The city visions and who holds them. A `seat` is also told what each is, and its own points. */
export function Visions({ view, mates, seat }: Scene & { seat?: number }) {
  const box = useCards();
  return (
    <ul class={seat === undefined ? "cc-visions" : "cc-visions full"}>
      {view.titles.map(({ vision: id, holder, permanent }) => {
        const vision = byId(box.visions, id);
        const points = (of: number) => playerAt(view, of).vision_points[id] ?? 0;
        return (
          <li key={`${id}/${holder}`} class={holder === null ? "" : "held"}>
            <Glyph id={id} />
            <strong>{vision.name}</strong>
            <span>
              {permanent && <Icon name="lock" label={say("vision.permanent")} />}{" "}
              {holder === null ? (
                say("vision.free", { claim: vision.claim })
              ) : seat === undefined ? (
                <>
                  <span class="unseen">{nameAt(mates, holder)}:</span>
                  <SeatMark seat={holder} /> {say("vision.points", { count: points(holder) })}
                </>
              ) : (
                say("vision.held", { name: nameAt(mates, holder), points: points(holder) })
              )}
            </span>
            {seat !== undefined && (
              <small>
                {vision.text}{" "}
                {say("vision.yours", {
                  income: inWords(vision.income),
                  permanent: vision.permanent,
                  points: points(seat),
                })}
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}
