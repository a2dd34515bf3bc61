import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../generated/api";
import { call } from "../api";
import { useRoom } from "../hooks";
import { explainError, t } from "../text";
import { Dialog } from "../ui/Dialog";
import type { Desk } from "./RoomConsole";

interface Props {
  desk: Desk;
  name: string;
  place: [number, number];
  close: () => void;
}

/** Someone's own screen, on the console, as it was when it was asked for. */
export function DecideFor({ desk: { view, game, consoleKey: key }, name, place, close }: Props) {
  const room = useRoom();
  const [seat, setSeat] = useState<SeatView>();
  const [error, setError] = useState<string | null>(null);
  const [pending, setPending] = useState<unknown>(null);
  const path = `rooms/${view.room.code}/tables/${place[0]}/seats/${place[1]}`;
  useEffect(() => {
    call<SeatView>(path, { key }).then(setSeat, (failure) => setError(explainError(failure)));
  }, [path, key]);
  const play = async ({ table, seat, decision }: SeatView, move: Record<string, unknown>) => {
    setPending(move);
    room.tell(await room.ask({ type: "play", table, seat, decision, move }));
    close();
  };
  return (
    <Dialog title={t("console.person.screen", { name })} close={close}>
      <p class="callout">{error ?? t("console.person.decide_warning")}</p>
      {seat && (
        <div class="seat borrowed">
          {seat.ending ? (
            <game.Story seat={seat} />
          ) : (
            <game.Seat
              seat={seat}
              sealed
              pending={pending}
              play={(move) => void play(seat, move)}
            />
          )}
        </div>
      )}
    </Dialog>
  );
}
