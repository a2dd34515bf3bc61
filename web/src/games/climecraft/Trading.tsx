import { useEffect, useState } from "preact/hooks";
import { present } from "../../shell/present";
import { Actions } from "../../shell/ui/Actions";
import { Button } from "../../shell/ui/Button";
import { Icon } from "../../shell/ui/Icon";
import type { OpenOffer, Resources, Trade } from "./generated";
import { Glyph, Purse, SeatMark } from "./pieces";
import {
  NOTHING,
  RESOURCES,
  type Scene,
  type TurnProps,
  each,
  inWords,
  nameAt,
  playerAt,
  say,
  total,
  useCards,
} from "./terms";

/** An offer being written: positive amounts are asked for, and negative ones given. */
export interface Draft {
  to: number | null;
  amounts: Resources;
}

const LOOK_FIRST_MS = 1200;

/** False for a moment after the offers change: one may have arrived under a moving thumb. */
function useSettled(offers: string): boolean {
  const [settled, settle] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => settle(offers), LOOK_FIRST_MS);
    return () => clearTimeout(timer);
  }, [offers]);
  return settled === offers;
}

export const BLANK: Draft = { to: null, amounts: NOTHING };

/** The offers that this seat has made or been made, and how the last one went. */
export function Offers(props: TurnProps & { counter: (draft: Draft) => void; brief: boolean }) {
  const { view, mates, seat, pending, play, counter } = props;
  const own = seat.seat;
  const mine = view.offers.filter((offer) => offer.seat === own || offer.to === own);
  const settled = useSettled(mine.map((offer) => offer.id).join());
  const closed = Boolean(pending) || !seat.offers.length || !settled;
  const answer =
    (kind: string, { id }: OpenOffer) =>
    () =>
      play({ kind, offer: id });
  const terms = ({ gives, gets, to, seat: from }: OpenOffer) => ({
    name: nameAt(mates, from === own ? to : from),
    gives: inWords(gives),
    gets: inWords(gets),
  });
  const traded = playerAt(view, view.active)
    .latest_turn.trades.filter(
      ({ partner }) => partner !== null && [partner, view.active].includes(own),
    )
    .pop();
  const news = view.refused
    ? say("trade.declined", terms(view.refused))
    : traded && tradeInWords(props, traded, own);
  return (
    <div class="cc-offers" data-news="">
      {!mine.length && !props.brief && news && <p>{news}</p>}
      {mine.map((offer) => (
        <div key={offer.id} class={offer.to === own ? "stack asked" : "stack"}>
          <p>
            {say(offer.to === own ? "trade.offered" : "trade.sent", terms(offer))}{" "}
            {!offer.payable && say("trade.unpayable")}
          </p>
          {offer.to === own ? (
            <div class="row">
              <Button
                look="primary"
                disabled={closed || !offer.payable}
                onClick={answer("accept", offer)}
              >
                {say("trade.accept")}
              </Button>
              <Button
                disabled={closed || !view.offers_left}
                onClick={() =>
                  counter({ to: offer.seat, amounts: each((r) => offer.gives[r] - offer.gets[r]) })
                }
              >
                {say("trade.counter")}
              </Button>
              <Button disabled={closed} onClick={answer("decline", offer)}>
                {say("trade.decline")}
              </Button>
            </div>
          ) : (
            <Button disabled={closed} onClick={answer("decline", offer)}>
              {say("trade.withdraw")}
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}

/** Writing an offer to a player, or trading with the bank. */
export function Trading(props: TurnProps & { draft: Draft }) {
  const { view, mates, seat, acting, pending, play } = props;
  const box = useCards();
  const [draft, write] = useState(props.draft);
  const forms = seat.offers.flatMap(({ move, ranges }) =>
    move.kind === "offer" ? [{ to: move.to, ranges }] : [],
  );
  const form = forms.find(({ to }) => to === draft.to) ?? forms[0];
  const to = form?.to ?? 0;
  const ends = (resource: string) => form?.ranges[resource] ?? [0, 0];
  const amounts = each((r) => Math.max(ends(r)[0], Math.min(ends(r)[1], draft.amounts[r])));
  const gives = each((resource) => Math.max(0, -amounts[resource]));
  const gets = each((resource) => Math.max(0, amounts[resource]));
  const banking = seat.offers.map(({ move }) => move).filter((move) => move.kind === "bank");
  const step = (resource: keyof Resources, by: 1 | -1) => (
    <button
      class="button"
      aria-label={say(by > 0 ? "trade.ask_more" : "trade.give_more", { resource })}
      disabled={amounts[resource] === ends(resource)[by > 0 ? 1 : 0]}
      onClick={() => write({ to, amounts: { ...amounts, [resource]: amounts[resource] + by } })}
    >
      {say(by > 0 ? "trade.get" : "trade.give")}
    </button>
  );
  const send = () => {
    play({ kind: "offer", to, ...amounts });
    write({ to, amounts: NOTHING });
  };
  return (
    <>
      <div class="phone-body stack cc-tight">
        {form ? (
          <>
            <div class="row" role="group" aria-label={say("trade.partner")}>
              {forms.map(({ to: partner }) => (
                <button
                  key={partner}
                  class="button cc-partner"
                  aria-pressed={partner === to}
                  onClick={() => write({ to: partner, amounts })}
                >
                  <SeatMark seat={partner} /> {nameAt(mates, partner)}
                </button>
              ))}
            </div>
            {RESOURCES.map((resource) => (
              <div key={resource} class="cc-stepper">
                {step(resource, -1)}
                <p>
                  <strong>
                    <Glyph id={resource} />{" "}
                    {say("trade.line", {
                      way: amounts[resource] ? (amounts[resource] > 0 ? "get" : "give") : "none",
                      amount: say(`amount.${resource}`, { count: Math.abs(amounts[resource]) }),
                      name: say(`resource.${resource}`),
                    })}
                  </strong>
                  <small>
                    {say("trade.holdings", {
                      own: -ends(resource)[0] || 0,
                      theirs: ends(resource)[1],
                    })}
                  </small>
                </p>
                {step(resource, 1)}
              </div>
            ))}
          </>
        ) : (
          <p class="callout">
            {say(view.offers_left || view.phase !== "turn" ? "trade.closed" : "trade.used_up")}
          </p>
        )}
        <h2>{say("trade.bank")}</h2>
        <p class="muted">{say("trade.bank_hint", { rate: box.bank_rate, acting })}</p>
        <div class="cc-bank">
          {banking.map((move) => {
            const give = { ...NOTHING, [move.give]: box.bank_rate };
            const get = { ...NOTHING, [move.get]: 1 };
            return (
              <button
                key={move.give + move.get}
                class="button"
                disabled={Boolean(pending)}
                onClick={() => play({ ...move })}
              >
                <span
                  class="cc-swap"
                  role="img"
                  aria-label={say("trade.bank_it", { give: inWords(give), get: inWords(get) })}
                >
                  <Purse of={give} /> <Icon name="next" /> <Purse of={get} />
                </span>
              </button>
            );
          })}
        </div>
      </div>
      {total(gives) + total(gets) > 0 && (
        <Actions screen="trade">
          <Button look="primary" disabled={Boolean(pending)} onClick={send}>
            {say("trade.send", {
              name: nameAt(mates, to),
              gives: inWords(gives),
              gets: inWords(gets),
            })}
          </Button>
        </Actions>
      )}
    </>
  );
}

/** A trade between players, from one side of it. */
function tradeInWords({ mates }: Scene, trade: Trade, seat: number): string {
  const own = trade.seat === seat;
  return say("trade.made", {
    name: nameAt(mates, own ? present(trade.partner) : trade.seat),
    gave: inWords(own ? trade.gave : trade.got),
    got: inWords(own ? trade.got : trade.gave),
  });
}
