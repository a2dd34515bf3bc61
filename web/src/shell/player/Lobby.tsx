import type { Door, Own } from "../../generated/api";
import { useRoom } from "../hooks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { teamName } from "../ui/TeamBadge";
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
        <div>
          <h1>{t("lobby.in")}</h1>
          <p>{t("lobby.waiting")}</p>
        </div>
      </div>
      <main class="phone-body stack">
        {door && unplaced.length > 0 && <PickTeam door={door} people={unplaced} />}
        {firstOfTeam.map(({ team, teammates }) => (
          <section key={team} class="card stack">
            <div class="row spread">
              <h2>{teamName(team ?? 0)}</h2>
              <Button onClick={() => leaveTeam(team)}>{t("lobby.change")}</Button>
            </div>
            <ul class="chairs">
              {Array.from({ length: view.room.team_size }, (_, chair) => (
                <li key={chair} class={teammates[chair] ? "" : "muted"}>
                  <Icon name={teammates[chair] ? "person" : "dots"} />{" "}
                  <bdi>{teammates[chair] ?? t("lobby.free_chair")}</bdi>
                </li>
              ))}
            </ul>
          </section>
        ))}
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
