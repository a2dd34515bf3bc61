import type { Door, Own, RoomInfo } from "../../generated/api";
import { Asks } from "../asking/Asks";
import { useRoom } from "../hooks";
import { tablePath } from "../keys";
import { listOf, t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Qr } from "../ui/Qr";
import { seatName, teamName } from "../ui/TeamBadge";
import type { PhoneProps } from "./Phone";
import { RejoinCodes, TopBar } from "./TopBar";

export function Lobby({ view, game }: PhoneProps) {
  const room = useRoom();
  const { people, door } = view;
  const unplaced = people.filter((person) => person.team === null);
  const firstOfTeam = people.filter(
    (person) => person.team !== null && people.find((p) => p.team === person.team) === person,
  );
  const leaveTeam = (team: number | null) => {
    for (const person of people.filter((each) => each.team === team))
      room.send({ type: "place", person: person.id, team: null });
  };
  return (
    <div class="phone">
      <TopBar view={view} />
      <div class="cover">
        <game.Cover />
        <div data-news="">
          <h1>{t("lobby.in")}</h1>
          <p>{t("lobby.waiting")}</p>
        </div>
      </div>
      <main class="phone-body stack">
        {door && unplaced.length > 0 && <PickTeam door={door} people={unplaced} />}
        {firstOfTeam.map((person) => (
          <section key={person.team} class="card stack">
            <div class="row spread">
              <h2>{teamName(person.team ?? 0)}</h2>
              <Button onClick={() => leaveTeam(person.team)}>{t("lobby.change")}</Button>
            </div>
            <Chairs info={view.room} people={people.filter(({ team }) => team === person.team)} />
            {view.room.layout !== "hall" && (
              <Invite code={view.room.code} team={person.team ?? 0} />
            )}
          </section>
        ))}
        <Asks people={people} />
        <RejoinCodes people={people} />
        {people.map(({ id, name }) => (
          <Button key={id} look="quiet" onClick={() => room.send({ type: "remove", person: id })}>
            {people.length > 1 ? t("lobby.remove", { name }) : t("lobby.leave")}
          </Button>
        ))}
      </main>
    </div>
  );
}

/** A team's seats, for those of its people who are on this phone. */
function Chairs({ info, people }: { info: RoomInfo; people: Own[] }) {
  const room = useRoom();
  const chosen = info.layout !== "hall";
  return (
    <ul class="chairs">
      {people[0]?.chairs.map((names, seat) => (
        <li key={seat} class="row spread">
          <p class={names.length ? "" : "muted"}>
            <Icon name={names.length ? "person" : "dots"} />{" "}
            {listOf(names) || t("lobby.free_chair")}
            {chosen && <small>{seatName(info, seat)}</small>}
          </p>
          {people.map(
            ({ id, name, team, chair }) =>
              chosen &&
              chair !== seat &&
              names.length < info.per_seat && (
                <Button
                  key={id}
                  onClick={() => room.send({ type: "place", person: id, team, seat })}
                >
                  {t("lobby.sit", { name, alone: people.length === 1 })}
                </Button>
              ),
          )}
        </li>
      ))}
    </ul>
  );
}

/** The table's own QR code, for whoever sits down next. */
function Invite({ code, team }: { code: string; team: number }) {
  return (
    <details class="invite">
      <summary>{t("lobby.invite")}</summary>
      <Qr link={new URL(tablePath(code, team), location.href).href} label={t("lobby.invite")} />
    </details>
  );
}

function PickTeam({ door, people }: { door: Door; people: Own[] }) {
  const room = useRoom();
  const pick = (team: number, free: number) => {
    for (const person of people.slice(0, free))
      room.send({ type: "place", person: person.id, team });
  };
  return (
    <section class="card stack">
      <h2>{t("lobby.pick")}</h2>
      <div class="team-picks">
        {Object.entries(door.free).map(([team, free]) => (
          <Button key={team} disabled={!free} onClick={() => pick(Number(team), free)}>
            {t("join.team_option", { team: teamName(Number(team)), free })}
          </Button>
        ))}
      </div>
      <p class="muted">{t("lobby.pick_hint")}</p>
    </section>
  );
}
