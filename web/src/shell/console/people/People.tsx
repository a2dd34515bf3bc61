import { useState } from "preact/hooks";
import type { ConsoleView, PersonRow } from "../../../generated/api";
import { useRoom, useSubmit } from "../../hooks";
import { layoutOf } from "../../layouts";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form, NumberField, TextField } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Portraits } from "../../ui/Portrait";
import { TeamBadge } from "../../ui/TeamBadge";
import { wayOf } from "../../ways";
import type { CurrentRoom } from "../props";
import { NameDialog } from "./NameDialog";
import { PersonDialog } from "./PersonDialog";
import { isSought } from "./finding";
import { teamsOf } from "./teams";

const MAX_TEAMS_SHOWN = 60;
const SEARCH_FROM = 40;

export function People({ current }: { current: CurrentRoom }) {
  const room = useRoom();
  const { view } = current;
  const { status, locked, team_size, per_seat } = view.room;
  const [chosen, setChosen] = useState<number | null>(null);
  const [dialog, setDialog] = useState<"add" | "teams" | null>(null);
  const [search, setSearch] = useState("");
  const close = () => setDialog(null);

  const matches = (person: PersonRow) => isSought(person, search);
  const teams = Array.from(teamsOf(view)).filter(([, members]) => !search || members.some(matches));
  // A hall has too many teams to draw, so those that hold things up come first.
  const late = (members: PersonRow[]) => Number(members.some((person) => person.waiting));
  if (teams.length > MAX_TEAMS_SHOWN) teams.sort((a, b) => late(b[1]) - late(a[1]) || a[0] - b[0]);
  const loose = view.people.filter((person) => person.team === null && matches(person));
  const person = view.people.find(({ id }) => id === chosen);
  const chip = (each: PersonRow) => (
    <li key={each.id}>
      <Chip
        person={each}
        entering={view.competition !== null}
        deciding={
          !layoutOf(view.room).takesTurns &&
          view.tables[each.table ?? -1]?.stage.kind === "decision"
        }
        open={() => setChosen(each.id)}
      />
    </li>
  );
  const vacant = (members: PersonRow[]) =>
    status === "lobby"
      ? team_size * per_seat - members.length
      : team_size - new Set(members.flatMap((each) => each.seats)).size;
  const connected = view.people.filter((each) => each.phone === "connected").length;
  return (
    <section class="card stack people">
      <div class="row spread">
        <h2>{t("console.people.title", { count: view.people.length })}</h2>
        <span class="muted">{t("console.people.connected", { count: connected })}</span>
      </div>
      {status !== "finished" && (
        <div class="row">
          <Button icon="lock" onClick={() => room.send({ type: "configure", locked: !locked })}>
            {t(locked ? "console.people.unlock" : "console.people.lock")}
          </Button>
          {status === "lobby" && !view.competition && (
            <>
              <Button icon="shuffle" onClick={() => room.send({ type: "shuffle" })}>
                {t("console.people.shuffle")}
              </Button>
              <Button onClick={() => setDialog("teams")}>{t("console.people.resize")}</Button>
            </>
          )}
          {!view.competition && (
            <Button icon="plus" onClick={() => setDialog("add")}>
              {t("console.people.add")}
            </Button>
          )}
        </div>
      )}
      {locked && <p class="callout">{t("console.people.locked")}</p>}
      {view.people.length > 0 && (
        <p class="muted">
          {t("console.people.hint", { status: view.competition ? "competition" : status })}
        </p>
      )}
      {(view.people.length >= SEARCH_FROM || view.people.some((each) => each.participant)) && (
        <TextField label={t("console.people.search")} value={search} set={setSearch} most={32} />
      )}
      <div class="teams">
        {teams.slice(0, MAX_TEAMS_SHOWN).map(([team, members]) => (
          <section key={team} class="team">
            <TeamBadge team={team} />
            <ul>{members.map(chip)}</ul>
            {vacant(members) > 0 && (
              <p class="muted">
                {t("console.people.vacant", {
                  count: vacant(members),
                  bots: status !== "lobby" || Boolean(wayOf(view.room).rehearsing),
                })}
              </p>
            )}
          </section>
        ))}
        {view.competition && <ul class="entrants">{loose.map(chip)}</ul>}
        {loose.length > 0 && !view.competition && (
          <section class="team">
            <h3>{t("console.people.loose", { status })}</h3>
            <ul>{loose.slice(0, MAX_TEAMS_SHOWN).map(chip)}</ul>
          </section>
        )}
      </div>
      {teams.length > MAX_TEAMS_SHOWN && (
        <p class="muted">{t("console.people.more", { count: teams.length - MAX_TEAMS_SHOWN })}</p>
      )}
      {person && <PersonDialog current={current} person={person} close={() => setChosen(null)} />}
      {dialog === "add" && <AddPerson close={close} />}
      {dialog === "teams" && <Resize view={view} close={close} />}
    </section>
  );
}

interface ChipProps {
  person: PersonRow;
  deciding: boolean;
  entering: boolean;
  open: () => void;
}

function Chip({ person, deciding, entering, open }: ChipProps) {
  const playing = person.lent ? "lent" : person.waiting ? "waiting" : deciding && "decided";
  const state = entering ? (person.waiting ? "writing" : "entered") : playing;
  const icons = {
    lent: "bot",
    waiting: "clock",
    decided: "check",
    writing: "clock",
    entered: "check",
  } as const;
  return (
    <button class={`chip ${state || ""}`} onClick={open}>
      <Portraits names={[person.name]} />
      {state && <Icon name={icons[state]} label={t(`console.people.state.${state}`)} />}
      <bdi>{person.name}</bdi>
      {person.phone !== "connected" && (
        <small class={person.phone}>{t(`console.people.state.${person.phone}`)}</small>
      )}
    </button>
  );
}

function AddPerson({ close }: { close: () => void }) {
  return (
    <NameDialog
      title={t("console.people.add")}
      hint={t("console.people.add_hint")}
      action={t("console.people.add_now")}
      command={(name) => ({ type: "join", names: [name] })}
      close={close}
    />
  );
}

function Resize({ view, close }: { view: ConsoleView; close: () => void }) {
  const submit = useSubmit(close);
  const [teams, setTeams] = useState(view.teams);
  const [size, setSize] = useState(view.room.team_size);
  const resize = () => submit({ type: "configure", teams, team_size: size });
  return (
    <Dialog title={t("console.people.resize")} close={close}>
      <Form submit={resize} footer={<Button look="primary">{t("common.save")}</Button>}>
        <NumberField
          label={t("console.plan.team_count")}
          value={teams}
          set={setTeams}
          least={1}
          most={5000}
        />
        <NumberField
          label={t("console.plan.team_size")}
          value={size}
          set={setSize}
          least={1}
          most={100}
        />
        <p class="muted">{t("console.people.resize_hint")}</p>
      </Form>
    </Dialog>
  );
}
