import { useEffect, useState } from "preact/hooks";
import type { PhoneView } from "../../generated/api";
import { type GameScreens, useRoomGame } from "../games";
import { useConnection, useTitle } from "../hooks";
import { phoneKey } from "../keys";
import { device } from "../storage";
import { explain, t } from "../text";
import { RoomFrame } from "../ui/RoomFrame";
import { Competing } from "./Competing";
import { Door } from "./Door";
import { FindRoom } from "./FindRoom";
import { Lobby } from "./Lobby";
import { Seats } from "./Seats";
import { Watching } from "./Watching";

export interface PhoneProps {
  view: PhoneView;
  game: GameScreens;
}

export function Phone({ code, rejoinCode }: { code: string; rejoinCode: string | null }) {
  const [key] = useState(() => phoneKey(code));
  const connection = useConnection<PhoneView>(code, "player", key);
  const { view, refusal } = connection;
  const game = useRoomGame(connection);
  const member = Boolean(view?.people.length);
  useTitle(view ? t(`${view.room.game}.title`) : t("common.product"));
  useEffect(() => {
    if (rejoinCode) connection.send({ type: "rejoin", code: rejoinCode });
  }, [connection, rejoinCode]);
  useEffect(() => {
    if (member) device.set("last_room", code);
  }, [member, code]);

  if (refusal) {
    if (device.get("last_room") === code) device.set("last_room", null);
    return <FindRoom problem={explain(refusal)} />;
  }
  const Screen = view && screenFor(view);
  return (
    <RoomFrame connection={connection}>
      {view && game && Screen && <Screen view={view} game={game} />}
    </RoomFrame>
  );
}

function screenFor({ people, room }: PhoneView) {
  if (!people.length) return Door;
  if (room.purpose === "competition") return Competing;
  if (room.status === "lobby") return Lobby;
  return people.some((person) => person.seats.length) ? Seats : Watching;
}
