import type { SeatView } from "../../generated/api";
import { t } from "../text";
import { Actions } from "../ui/Actions";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Seated } from "./Seats";

interface Props {
  name: string;
  players: Seated[];
  sending: (seat: SeatView) => boolean;
  hand: (player: Seated) => void;
}

/** What a shared phone shows between its players. It gives away nobody's move. */
export function HandOver({ name, players, sending, hand }: Props) {
  const { stage } = (players[0] as Seated).seat;
  const status = ({ seat }: Seated) => {
    if (isWithBot(seat)) return "bot";
    return sending(seat) ? "sending" : seat.must ? "to_come" : "done";
  };
  const next = players.find((player) => status(player) === "to_come");
  return (
    <main class="seat">
      <div class="phone-body stack">
        <p class="muted centred">{t(`${name}.phase.${stage.phase}`, { round: stage.round })}</p>
        <div class="passing" aria-hidden="true">
          <Icon name={next ? "phone" : "check"} />
        </div>
        <h1 class="centred">{next ? t("pass.to", { name: next.name }) : t("pass.all_done")}</h1>
        <p class="centred muted">{t(next ? "pass.hint" : "pass.waiting")}</p>
        <ul class="card stack">
          {players.map((player) => (
            <li key={player.id} class="hand-row">
              <p>
                <bdi>{player.name}</bdi>
                <span class="muted">{t(`pass.status.${status(player)}`)}</span>
              </p>
              {player.seat.offers.length > 0 && player !== next && !sending(player.seat) && (
                <Button onClick={() => hand(player)}>
                  {t(player.seat.must ? "pass.open" : "common.change")}
                </Button>
              )}
            </li>
          ))}
        </ul>
      </div>
      {next && (
        <Actions screen={`pass ${stage.id} ${next.id}`}>
          <Button look="primary" onClick={() => hand(next)}>
            {t("pass.i_am", { name: next.name })}
          </Button>
        </Actions>
      )}
    </main>
  );
}

export function isWithBot({ seat, mates }: SeatView): boolean {
  return mates.some((mate) => mate.seat === seat && mate.bot);
}
