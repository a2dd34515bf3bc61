import { useState } from "preact/hooks";
import type { PersonRow } from "../../../generated/api";
import { useRoom, useSubmit } from "../../hooks";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form, TextField } from "../../ui/Form";
import { TeamBadge, teamName } from "../../ui/TeamBadge";
import { NameDialog } from "../people/NameDialog";
import { teamsOf } from "../people/teams";
import type { CurrentRoom } from "../props";

/** Who is at the real tables. They have no phones to move, and no bots to hand seats to. */
export function PaperPeople({ current: { view } }: { current: CurrentRoom }) {
  const [chosen, choose] = useState<PersonRow | null>(null);
  const [joining, setJoining] = useState<number | null>(null);
  const over = view.room.status === "finished";
  const watching = view.people.filter((person) => person.team === null);
  const chips = (people: PersonRow[]) => (
    <ul>
      {people.map((person) => (
        <li key={person.id}>
          <button class="chip" onClick={() => choose(person)}>
            <bdi>{person.name}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <section class="card stack people">
      <h2>{t("console.people.title", { count: view.people.length })}</h2>
      <p class="muted">{t("console.paper.people")}</p>
      <div class="teams">
        {Array.from(teamsOf(view), ([team, members]) => (
          <section key={team} class="team">
            <TeamBadge team={team} />
            {chips(members)}
            {!over && (
              <Button look="quiet" icon="plus" onClick={() => setJoining(team)}>
                {t("console.people.add_now")}
              </Button>
            )}
          </section>
        ))}
        {watching.length > 0 && (
          <section class="team">
            <h3>{t("console.people.loose", { status: view.room.status })}</h3>
            {chips(watching)}
          </section>
        )}
      </div>
      {chosen && <Player person={chosen} over={over} close={() => choose(null)} />}
      {joining !== null && (
        <NameDialog
          title={teamName(joining)}
          hint={t("console.paper.latecomer")}
          action={t("console.people.add_now")}
          command={(name) => ({ type: "join", names: [name], team: joining })}
          close={() => setJoining(null)}
        />
      )}
    </section>
  );
}

function Player({ person, over, close }: { person: PersonRow; over: boolean; close: () => void }) {
  const room = useRoom();
  const submit = useSubmit(close);
  const [name, setName] = useState(person.name);
  const [removing, setRemoving] = useState(false);
  if (removing) {
    return (
      <Confirm
        title={t("console.person.remove_title", { name: person.name })}
        action={t("console.person.remove")}
        danger
        close={close}
        confirm={() => room.send({ type: "remove", person: person.id })}
      >
        <p>{t("console.paper.remove", { playing: !over && person.table !== null })}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={person.name} close={close}>
      <Form
        submit={() => submit({ type: "rename", person: person.id, name })}
        footer={<Button look="primary">{t("common.save")}</Button>}
      >
        <TextField label={t("console.person.name")} value={name} set={setName} most={32} required />
      </Form>
      <Button icon="trash" onClick={() => setRemoving(true)}>
        {t("console.person.remove")}
      </Button>
    </Dialog>
  );
}
