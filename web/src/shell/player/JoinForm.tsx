import { useState } from "preact/hooks";
import type { Door, PhoneView } from "../../generated/api";
import { useRoom, useSubmit } from "../hooks";
import { teamInAddress } from "../keys";
import { explain, listOf, t } from "../text";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/Form";
import { teamName } from "../ui/TeamBadge";

const MOST_ON_A_PHONE = 10;
const LONGEST_NAME = 32;

function offeredName(): string {
  const pick = (words: string) => {
    const all = words.split(",");
    return (all[Math.floor(Math.random() * all.length)] ?? "").trim();
  };
  return t("join.offered.name", {
    quality: pick(t("join.offered.qualities")),
    animal: pick(t("join.offered.animals")),
  });
}

const blankName = () => ({ typed: "", offered: offeredName() });

export function JoinForm({ view, done }: { view: PhoneView; done?: () => void }) {
  const room = useRoom();
  const { door, people } = view;
  const asked = people.length ? 1 : (door?.per_phone ?? 1);
  const [names, setNames] = useState(() => Array.from({ length: asked }, blankName));
  const [team, setTeam] = useState(() => {
    const scanned = teamInAddress();
    return scanned !== null && door && scanned in door.free ? scanned : null;
  });
  const solo = view.room.purpose === "solo" || view.competition !== null;
  const late = view.room.status === "playing" && !view.competition;
  const noSeat = late && door !== null && !Object.keys(door.free).length;

  const type = (index: number, typed: string) =>
    setNames(names.map((name, at) => (at === index ? { ...name, typed } : name)));
  // Offered names are taken only if nobody typed one: a box left empty is nobody.
  const typed = names.map((name) => name.typed.trim()).filter(Boolean);
  const chosen = typed.length ? typed : names.map((name) => name.offered);
  const join = async () => {
    const command = {
      type: "join" as const,
      names: chosen,
      offered: !typed.length,
    };
    // Someone added to a phone joins its team if there is room.
    const beside = people[0]?.team ?? null;
    let problem = await room.ask({ ...command, team: team ?? beside });
    if (problem?.reason === "team_full" && team === null) problem = await room.ask(command);
    if (!problem) done?.();
    return problem && explain(problem);
  };
  const watch = () =>
    room.send({
      type: "join",
      names: chosen,
      offered: true,
      watch: true,
    });

  const footer = (
    <>
      <Button look="primary">
        {t(noSeat ? "join.watch" : late ? "join.take_over" : "join.go")}
      </Button>
      {late && !noSeat && !people.length && <Button onClick={watch}>{t("join.watch")}</Button>}
    </>
  );
  return (
    <Form submit={join} footer={footer}>
      {late && <p class="callout">{t(noSeat ? "join.late_no_seat" : "join.late")}</p>}
      {names.map((name, index) => (
        <TextField
          key={index}
          label={
            names.length > 1 || people.length
              ? t("join.nth_name", { number: people.length + index + 1 })
              : t("join.name")
          }
          value={name.typed}
          set={(typed) => type(index, typed)}
          placeholder={typed.length ? undefined : name.offered}
          most={LONGEST_NAME}
        />
      ))}
      {!typed.length && (
        <p class="muted">{t("join.offered.hint", { count: names.length, name: listOf(chosen) })}</p>
      )}
      {!solo && (
        <div class="row spread">
          {people.length + names.length < MOST_ON_A_PHONE && (
            <Button look="quiet" icon="plus" onClick={() => setNames([...names, blankName()])}>
              {t("join.add_name")}
            </Button>
          )}
          {names.length > 1 && (
            <Button look="quiet" icon="minus" onClick={() => setNames(names.slice(0, -1))}>
              {t("join.drop_name")}
            </Button>
          )}
        </div>
      )}
      {door && !noSeat && !solo && (
        <TeamSelect door={door} need={chosen.length} team={team} set={setTeam} />
      )}
    </Form>
  );
}

interface TeamSelectProps {
  door: Door;
  need: number;
  team: number | null;
  set: (team: number | null) => void;
}

function TeamSelect({ door, need, team, set }: TeamSelectProps) {
  return (
    <label class="field">
      <span>{t("join.team")}</span>
      <select
        value={team ?? ""}
        onChange={({ currentTarget: { value } }) => set(value ? Number(value) : null)}
      >
        <option value="">{t("join.any_team")}</option>
        {Object.entries(door.free).map(([number, free]) => (
          <option key={number} value={number} disabled={free < need}>
            {t("join.team_option", { team: teamName(Number(number)), free })}
          </option>
        ))}
      </select>
    </label>
  );
}

export function RejoinForm({ done }: { done?: () => void }) {
  const submit = useSubmit(done);
  const [code, setCode] = useState("");
  const rejoin = () => submit({ type: "rejoin", code });
  return (
    <Form submit={rejoin} footer={<Button look="primary">{t("join.rejoin")}</Button>}>
      <TextField label={t("join.rejoin_code")} value={code} set={setCode} most={14} code required />
      <p class="muted">{t("join.rejoin_hint")}</p>
    </Form>
  );
}
