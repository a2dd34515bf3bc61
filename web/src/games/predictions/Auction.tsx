/** An auction on a player's phone: the sealed bid, and then how it went. */

import { useState } from "preact/hooks";
import { t } from "../../shell/text";
import { Button } from "../../shell/ui/Button";
import { Controls } from "./Controls";
import type { PhaseProps } from "./Seat";
import { Teammates, deciding, missed } from "./Teammates";
import { Bean, Prize } from "./pieces";
import { ownPlace, say } from "./terms";

type Props = PhaseProps & { prize: "forecast" | "drr" };

export function Bidding(props: Props) {
  const { seat, view, play, prize } = props;
  const [beans, setBeans] = useState(0);
  return (
    <>
      <div class="phone-body stack tight">
        <section class={`lot ${prize}`}>
          <Prize prize={prize} />
          <h1>{say(`headline.${prize}_bid`, view)}</h1>
          <p>{say(`${prize}.gives`, view)}</p>
        </section>
        <p class="muted">{say("bid.rules", view, { places: view.terms[`${prize}_places`] })}</p>
        <Teammates seat={seat} view={view}>
          {deciding}
        </Teammates>
      </div>
      <Controls {...props}>
        <div class="stepper">
          <Button
            icon="minus"
            label={t("predictions.bid.less")}
            disabled={beans <= 0}
            onClick={() => setBeans(beans - 1)}
          />
          <output>
            <span class="heap">
              {Array.from({ length: Math.min(beans, 10) }, (_, bean) => (
                <Bean key={bean} />
              ))}
            </span>
            {t("predictions.bid.left", { beans, left: view.beans - beans })}
          </output>
          <Button
            icon="plus"
            label={t("predictions.bid.more")}
            disabled={beans >= view.beans}
            onClick={() => setBeans(beans + 1)}
          />
        </div>
        <Button look="primary" icon="lock" onClick={() => play({ kind: "bid", beans })}>
          {t("predictions.bid.seal", { beans })}
        </Button>
      </Controls>
    </>
  );
}

export function AuctionResult({ seat, view, prize }: Props) {
  const auction = view[`${prize}_auction`];
  if (!auction) return null;
  const { won, bids, by_lot } = auction;
  const own = ownPlace(view);
  const total = bids.reduce((sum, bid) => sum + bid, 0);
  return (
    <div class="phone-body stack tight">
      <section class={`lot ${won ? prize : "lost"}`} data-news="">
        <Prize prize={prize} />
        <h1>{say(`${prize}.${won ? "won" : "lost"}`, view)}</h1>
        <p>{say(`${prize}.${won ? "gives" : "without"}`, view)}</p>
      </section>
      <p>
        {t("predictions.bid.settled", { total, own: bids[own] ?? 0, won })}{" "}
        {by_lot && t("predictions.bid.by_lot", { won })}
      </p>
      {missed(seat.mates[own], `${prize}_bid`, 0) && (
        <p class="callout">{t("predictions.bid.missed")}</p>
      )}
      <Teammates seat={seat} view={view}>
        {(_, index, mate) => (
          <>
            {t("predictions.team.bid", { beans: bids[index] ?? 0 })}{" "}
            {missed(mate, `${prize}_bid`, 0) && t("predictions.team.missed")}
          </>
        )}
      </Teammates>
    </div>
  );
}
