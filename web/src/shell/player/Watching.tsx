import type { PhoneView } from "../../generated/api";
import { useRoom } from "../hooks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Standings } from "../ui/Standings";
import type { PhoneProps } from "./Phone";
import { TopBar } from "./TopBar";

/** For a phone whose people have no seat. */
export function Watching({ view, game }: PhoneProps) {
  return (
    <div class="phone">
      <TopBar view={view} />
      <Watchers view={view} />
      {view.watching.map((table) =>
        table.podium ? (
          <main key={table.table} class="phone-body stack">
            <Standings name={view.room.game} game={game} podium={table.podium} rows={5} />
            <Button href="./">{t("join.another")}</Button>
          </main>
        ) : (
          <main key={table.table} class="watched">
            <game.Board table={table} />
          </main>
        ),
      )}
    </div>
  );
}

/** Tells each person without a seat how to get one. */
export function Watchers({ view: { people, door, room } }: { view: PhoneView }) {
  const connection = useRoom();
  if (room.status !== "playing") return null;
  const free = door !== null && Object.keys(door.free).length > 0 && !room.locked;
  return (
    <>
      {people
        .filter((person) => !person.seat)
        .map(({ id, name }) => (
          <div key={id} class="strip stack">
            <p>{t(free ? "play.watching" : "play.watching_no_seat", { name })}</p>
            {free && (
              <Button onClick={() => connection.send({ type: "take_seat", person: id })}>
                {t("join.take_over")}
              </Button>
            )}
          </div>
        ))}
    </>
  );
}
