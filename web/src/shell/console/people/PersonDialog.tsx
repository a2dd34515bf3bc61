import { useState } from "preact/hooks";
import type { PersonRow } from "../../../generated/api";
import type { Draft } from "../../connection";
import { useRoom } from "../../hooks";
import { spacedCode } from "../../keys";
import { layoutOf } from "../../layouts";
import { listOf, t } from "../../text";
import { AtTable } from "../../ui/AtTable";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/Form";
import { seatName, teamName } from "../../ui/TeamBadge";
import { wayOf } from "../../ways";
import { Select } from "../Select";
import { SharedLink } from "../lobby/LinksDialog";
import { TimerWaits } from "../play/TimerWaits";
import type { CurrentRoom } from "../props";
import { ChangeId } from "../study/IdsDialog";
import { DecideFor } from "./DecideFor";
import { NameDialog } from "./NameDialog";
import { knownAs } from "./finding";
import { teamsOf } from "./teams";

interface PersonProps {
  current: CurrentRoom;
  person: PersonRow;
  close: () => void;
}

export function PersonDialog({ current, person, close }: PersonProps) {
  const room = useRoom();
  const [page, setPage] = useState<"rename" | "id" | "phone" | "remove" | number | null>(null);
  const [keepListed, setKeepListed] = useState(false);
  const { settings, listed } = current.view.participation;
  const { status } = current.view.room;
  const { id, name, table, seats } = person;
  const stage = current.view.tables[table ?? -1]?.stage;
  const teammates = current.view.people
    .filter((each) => each !== person && table !== null && each.table === table)
    .filter((each) => each.seats[0] === seats[0])
    .map((each) => each.name);
  const playing = stage !== undefined && stage.kind !== "over";
  const toBot = playing && !teammates.length && !wayOf(current.view.room).onPaper;
  const sendAndClose = (draft: Draft) => {
    room.send(draft);
    close();
  };
  if (page === "rename") {
    return (
      <NameDialog
        title={t("console.person.rename")}
        action={t("common.save")}
        current={name}
        command={(name) => ({ type: "rename", person: id, name })}
        close={close}
      />
    );
  }
  if (page === "id") return <ChangeId person={person} close={close} />;
  if (page === "phone") return <MovePhone current={current} person={person} close={close} />;
  if (typeof page === "number" && table !== null)
    return (
      <AtTable game={current.game} table={table}>
        <DecideFor current={current} name={name} table={table} seat={page} close={close} />
      </AtTable>
    );
  if (page === "remove") {
    return (
      <Confirm
        title={t("console.person.remove_title", { name })}
        action={t("console.person.remove")}
        danger
        close={close}
        confirm={() => room.send({ type: "remove", person: id, keep_listed: keepListed })}
      >
        <p>{t("console.person.remove_warning", { seated: toBot })}</p>
        {playing && teammates.length > 0 && (
          <p>{t("console.person.seat_kept", { names: listOf(teammates) })}</p>
        )}
        {listed > 0 && person.participant && (
          <Toggle
            title={t("console.ids.keep_listed")}
            detail={t("console.ids.keep_listed_detail")}
            value={keepListed}
            set={setKeepListed}
          />
        )}
      </Confirm>
    );
  }
  const lend = (table: number) => {
    for (const seat of seats) room.send({ type: "lend", table, seat, to_bot: !person.lent });
    close();
  };
  return (
    <Dialog title={name} close={close}>
      {person.participant && <p dir="auto">{knownAs(person)}</p>}
      {seats.map((seat) => (
        <Button key={seat} look="primary" onClick={() => setPage(seat)}>
          {t(stage?.kind === "decision" ? "console.person.decide" : "console.person.look")}
          {seats.length > 1 && ` (${seatName(current.view.room, seat)})`}
        </Button>
      ))}
      {table !== null && playing && (
        <Button icon="bot" onClick={() => lend(table)}>
          {person.lent || !teammates.length
            ? t(person.lent ? "console.person.from_bot" : "console.person.to_bot")
            : t("console.person.all_to_bot", { names: listOf([name, ...teammates]) })}
        </Button>
      )}
      <Button icon="phone" onClick={() => setPage("phone")}>
        {t("console.person.phone")}
      </Button>
      <Button onClick={() => setPage("rename")}>{t("console.person.rename")}</Button>
      {(person.participant || settings.ask || listed > 0) && (
        <Button onClick={() => setPage("id")}>{t("console.ids.change")}</Button>
      )}
      {status !== "finished" && !person.progress && (
        <Arrange current={current} person={person} send={sendAndClose} />
      )}
      <Button icon="trash" onClick={() => setPage("remove")}>
        {t("console.person.remove")}
      </Button>
      <TimerWaits tables={awaiting(current, person)} />
    </Dialog>
  );
}

/** The person's table, if they would miss a decision when its timer ends. */
function awaiting({ view }: CurrentRoom, person: PersonRow) {
  return view.tables.filter(({ table }) => person.waiting && table === person.table);
}

function Arrange({
  current: { view },
  person,
  send,
}: Omit<PersonProps, "close"> & { send: (draft: Draft) => void }) {
  const lobby = view.room.status === "lobby";
  const moves: [string, Draft][] = [];
  for (const [team, members] of teamsOf(view)) {
    if (team === person.team || members.length >= view.room.team_size * view.room.per_seat)
      continue;
    const label = t("console.person.to_team", { team: teamName(team) });
    if (lobby) moves.push([label, { type: "place", person: person.id, team }]);
    else if (person.table === null)
      moves.push([label, { type: "take_seat", person: person.id, team }]);
  }
  for (const other of view.people) {
    const alike = other.team === null || !layoutOf(view.room).namedSeats;
    const beside = !lobby && other.team === person.team && other.seats[0] === person.seats[0];
    if (other === person || beside || (other.team === person.team && alike)) continue;
    const team =
      other.team === null
        ? t("console.people.loose", { status: view.room.status })
        : teamName(other.team);
    moves.push([
      t("console.person.swap", { name: other.name, team }),
      { type: "swap", person: person.id, other: other.id },
    ]);
  }
  const [label, setLabel] = useState("");
  const chosen = moves.find((move) => move[0] === label);
  if (!moves.length) return null;
  return (
    <>
      <div class="arrange">
        <Select
          label={t("console.person.arrange")}
          value={label}
          set={setLabel}
          options={[
            { value: "", title: t("console.person.stay") },
            ...moves.map(([title]) => ({ value: title, title })),
          ]}
        />
        <Button disabled={!chosen} onClick={() => chosen && send(chosen[1])}>
          {t("console.person.move")}
        </Button>
      </div>
      {view.room.per_seat > 1 && chosen && <p class="muted">{t("console.person.move_together")}</p>}
    </>
  );
}

function MovePhone({ current, person, close }: PersonProps) {
  const room = useRoom();
  const { code } = current.view.room;
  return (
    <Dialog title={t("console.person.phone")} close={close}>
      <p>{t("console.person.phone_hint", { name: person.name, code })}</p>
      <p class="code centred rejoin-code">{spacedCode(person.rejoin_code)}</p>
      <SharedLink address={current.address} path={`?room=${code}#rejoin=${person.rejoin_code}`} />
      <p role="status">
        {t("console.person.phone_state", { name: person.name, phone: person.phone })}
      </p>
      <Button onClick={() => room.send({ type: "sign_out", person: person.id })}>
        {t("console.person.sign_out")}
      </Button>
      <TimerWaits tables={awaiting(current, person)} />
    </Dialog>
  );
}
