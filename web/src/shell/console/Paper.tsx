import { useEffect } from "preact/hooks";
import type { SeatView } from "../../generated/api";
import { useFetched } from "../debrief/useFetched";
import { useRoom } from "../hooks";
import type { Desk } from "./RoomConsole";

/** The facilitator's sheet, in a room that plays with real dice. Such a room needs no lobby. */
export function Paper({ desk: { view, game } }: { desk: Desk }) {
  const room = useRoom();
  const [table] = view.tables;
  const waiting = view.room.status === "lobby";
  useEffect(() => {
    if (waiting) void room.ask({ type: "start", keep_empty_teams: true });
  }, [room, waiting]);
  const stamp = JSON.stringify([
    table?.stage.id,
    view.people.map(({ name, lent }) => [name, lent]),
  ]);
  const { answer: seats } = useFetched<SeatView[]>("tables/0/seats", stamp);
  const stage = table?.stage.id;
  if (!game.Sheet || !seats || seats[0]?.stage.id !== stage || stage === undefined) return null;
  return (
    <game.Sheet
      key={stage}
      seats={seats}
      submit={(entries) => room.send({ type: "transcribe", table: 0, stage, ...entries })}
    />
  );
}
