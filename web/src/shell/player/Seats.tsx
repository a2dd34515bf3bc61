import { useEffect, useState } from "preact/hooks";
import type { Own, SeatView } from "../../generated/api";
import { useRoom } from "../hooks";
import { t } from "../text";
import { Actions } from "../ui/Actions";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Ending } from "./Ending";
import { HandOver, isWithBot } from "./HandOver";
import { Lesson } from "./Lesson";
import { PeopleTabs } from "./PeopleTabs";
import type { PhoneProps } from "./Phone";
import { TopBar } from "./TopBar";
import { Watchers } from "./Watching";

export type Seated = Own & { seat: SeatView };

/** The game itself, for the one or several players on this phone. */
export function Seats({ view, game }: PhoneProps) {
  const room = useRoom();
  const players = view.people.filter((person): person is Seated => person.seat !== null);
  const shared = players.length > 1;
  // A shared phone is handed over for one decision, and closes again once that is made.
  const [holder, setHolder] = useState<{ id: number; decision: string }>();
  const player = (players.find((each) => each.id === holder?.id) ?? players[0]) as Seated;
  const { seat } = player;
  const { stage } = seat;
  const hand = ({ id, seat }: Seated) => setHolder({ id, decision: seat.decision });
  const pendingMove = ({ table, seat, decision }: SeatView) =>
    room.pending.find(
      (each) =>
        each.type === "play" &&
        each.table === table &&
        each.seat === seat &&
        each.decision === decision,
    );
  const pending = pendingMove(seat);
  const passing =
    shared && stage.kind === "decision" && (holder?.decision !== seat.decision || pending);
  useEffect(() => scrollTo(0, 0), [stage.id, player.id]);

  const play = (move: Record<string, unknown>) => {
    if (pendingMove(seat)) return;
    room.send({ type: "play", table: seat.table, seat: seat.seat, decision: seat.decision, move });
  };
  const lent = isWithBot(seat);
  return (
    <div class="phone" data-phase={stage.phase} data-round={stage.round}>
      <TopBar view={view} person={passing ? undefined : player} help={<game.Help seat={seat} />} />
      {stage.paused && (
        <p class="strip" role="status">
          <Icon name="pause" /> {t("play.paused")}
        </p>
      )}
      {lent && !passing && !seat.ending && (
        <p class="strip" role="status">
          <Icon name="bot" /> {t("play.lent")}
        </p>
      )}
      <Watchers view={view} />
      {view.room.purpose === "solo" && <Lesson game={view.room.game} stage={stage} />}
      {shared && stage.kind === "decision" && !passing && !seat.must && (
        <div class="strip stack">
          <p>{t("pass.saved", { name: player.name })}</p>
          <Button onClick={() => setHolder(undefined)}>{t("pass.keep")}</Button>
        </div>
      )}
      {shared && stage.kind !== "decision" && (
        <PeopleTabs people={players} shown={player} show={hand} />
      )}
      {seat.ending ? (
        <Ending view={view} game={game} seat={seat} ending={seat.ending} />
      ) : passing ? (
        <HandOver
          name={view.room.game}
          players={players}
          sending={(each) => Boolean(pendingMove(each))}
          hand={hand}
        />
      ) : (
        <main class="seat">
          <game.Seat
            key={`${seat.seat}/${stage.id}`}
            seat={stage.paused || lent ? { ...seat, offers: [] } : seat}
            sealed={shared}
            pending={pending?.type === "play" ? pending.move : null}
            play={play}
          />
          {stage.kind === "pause" && <Onward seat={seat} own={view.room.pace === "players"} />}
        </main>
      )}
    </div>
  );
}

/** Under a pause: the way on if players set the pace, or else what they are waiting for. */
function Onward({ seat: { table, stage }, own }: { seat: SeatView; own: boolean }) {
  const room = useRoom();
  const sent = room.pending.some((each) => each.type === "next");
  const next = async () => {
    const problem = await room.ask({ type: "next", table, stage: stage.id });
    if (problem?.reason !== "moved_on") room.tell(problem); // A teammate was quicker.
  };
  return own ? (
    <Actions screen={`pause ${stage.id}`}>
      <Button look="primary" disabled={sent || stage.paused} onClick={() => void next()}>
        {t("play.continue")}
      </Button>
    </Actions>
  ) : (
    <p class="onward muted">
      {t(stage.seconds === null ? "play.facilitator_next" : "play.timer_next")}
    </p>
  );
}
