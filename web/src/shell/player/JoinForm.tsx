import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Door, PhoneView, Picture } from "../../generated/api";
import { useRoom, useSubmit } from "../hooks";
import { participantInAddress, teamInAddress } from "../keys";
import { present } from "../present";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { DrawnPicture, motifName } from "../ui/Portrait";
import { teamName } from "../ui/TeamBadge";
import { IdField, idKinds } from "../ui/ids";
import { EVERY_MOTIF } from "../ui/motifs";
import { wayOf } from "../ways";
import { PicturePicker } from "./PicturePicker";

const MAX_ON_A_PHONE = 10;
const LONGEST_NAME = 32;
const PICTURES_OFFERED = 10;

interface Newcomer {
  typed: string;
  picture: Picture;
  /** They tapped it, rather than being dealt it. */
  picked?: boolean;
  participant?: string;
}

/** The least used, but for the phone's own. Shuffled, so that a crowd does not all take the first. */
function offer({ door, people, pictures }: PhoneView): Picture[] {
  const own = people.map(({ name }) => pictures[name]?.motif);
  return (door?.pictures ?? EVERY_MOTIF)
    .filter(({ motif }) => !own.includes(motif))
    .slice(0, PICTURES_OFFERED)
    .map((picture) => ({ picture, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ picture }) => picture);
}

/** Where seats are shared: the one that awaits someone who is added to a phone in play. */
export function placeBeside({ people, room }: PhoneView): "own" | "bot" | "none" | null {
  const held = people.flatMap((person) => person.seats).filter((seat) => !seat.ending);
  if (room.per_seat === 1 || !held.length) return null;
  const own = held.flatMap(({ seat, mates }) => mates.filter((mate) => mate.seat === seat));
  if (own.some(({ names }) => names.length < room.per_seat)) return "own";
  return held[0]?.mates.some(({ names }) => !names.length) ? "bot" : "none";
}

export function JoinForm({ view, done }: { view: PhoneView; done?: () => void }) {
  const room = useRoom();
  const submit = useSubmit(done);
  const { door, people } = view;
  const asked = people.length ? 1 : (door?.per_phone ?? 1);
  const [offered] = useState(() => offer(view)); // Kept, so that nothing moves under a thumb.
  const linked = people.length ? "" : participantInAddress();
  const wanted = view.room.participant;
  const [names, setNames] = useState<Newcomer[]>(() =>
    offered
      .slice(0, asked)
      .map((picture, at) => ({ typed: "", picture, participant: at ? "" : linked })),
  );
  const [choosing, setChoosing] = useState(0);
  const [team, setTeam] = useState(() => {
    const scanned = teamInAddress();
    return scanned !== null && !people.length && door && scanned in door.free ? scanned : null;
  });
  const solo = wayOf(view.room).alone || view.competition !== null || view.room.homework !== null;
  const late = view.room.status === "playing" && !view.competition && !view.room.homework;
  const beside = late ? placeBeside(view) : null;
  const noSeat = beside
    ? beside === "none"
    : late && door !== null && !Object.keys(door.free).length;

  const change = (index: number, changes: Partial<Newcomer>) =>
    setNames(names.map((name, at) => (at === index ? { ...name, ...changes } : name)));
  // Taking the picture of someone else on this form gives them one's own.
  const pick = (index: number, picture: Picture) =>
    setNames(
      names.map((name, at) => {
        if (at === index) return { ...name, picture, picked: true };
        return name.picture === picture
          ? { ...name, picture: present(names[index]).picture }
          : name;
      }),
    );
  const spare = offered.find((picture) => names.every((name) => name.picture !== picture));
  const resize = (all: Newcomer[]) => {
    setNames(all);
    setChoosing(all.length - 1);
  };
  const several = names.length > 1 || people.length > 0;
  // Once anybody has typed a name, a place with neither a name nor a tap is nobody.
  const filled = (name: Newcomer) => Boolean(name.typed.trim() || name.participant?.trim());
  const coming = names.some(filled) ? names.filter((name) => filled(name) || name.picked) : names;
  const chosen = coming.map((name) => name.typed.trim() || motifName(name.picture));
  const joining = {
    type: "join" as const,
    names: chosen,
    pictures: coming.map((name) => name.picture),
    participant: coming.map((name) => name.participant ?? ""),
  };
  const join = () =>
    submit({ ...joining, offered: coming.some((name) => !name.typed.trim()), team });
  const watch = () => room.send({ ...joining, offered: true, watch: true });

  // With no id, only a name tells whose homework it is.
  const named = view.room.homework !== null && !wanted && !linked;
  const idLabel = wanted?.label || t("ids.field");
  const kinds = wanted?.label ? [] : (wanted?.kinds ?? []);
  const idHint = t("ids.hint", { listed: kinds.length > 0, kinds: idKinds(kinds) });
  const footer = (
    <>
      <Button look="primary">
        {coming.slice(0, 3).map(({ picture }) => (
          <DrawnPicture key={picture.motif} picture={picture} />
        ))}
        {t(noSeat ? "join.watch" : late ? "join.take_over" : "join.go")} <Icon name="next" />
      </Button>
      {late && !noSeat && !people.length && <Button onClick={watch}>{t("join.watch")}</Button>}
    </>
  );
  return (
    <Form submit={join} footer={footer}>
      {late && (
        <p class="callout">
          {beside ? t(`join.beside.${beside}`) : t(noSeat ? "join.late_no_seat" : "join.late")}
        </p>
      )}
      {names.map((name, index) => {
        const number = people.length + index + 1;
        return (
          <Fragment key={index}>
            {(wanted || (linked && !index)) && (
              <IdField
                label={several ? t("ids.nth_field", { label: idLabel, number }) : idLabel}
                hint={index ? undefined : idHint}
                value={name.participant ?? ""}
                set={(participant) => change(index, { participant })}
                required={Boolean(wanted) && coming.includes(name)}
              />
            )}
            {index === choosing && (
              <PicturePicker
                label={several ? t("join.nth_picture", { number }) : t("join.picture")}
                offered={offered}
                chosen={name.picture}
                choose={(picture) => pick(index, picture)}
              />
            )}
            <div class={several ? "newcomer" : ""}>
              {several && (
                <Button
                  label={t("join.nth_picture", { number })}
                  onClick={() => setChoosing(index)}
                >
                  <DrawnPicture picture={name.picture} />
                </Button>
              )}
              <TextField
                label={
                  several
                    ? t("join.nth_name", { number })
                    : t(named ? "homework.name" : "join.name")
                }
                value={name.typed}
                set={(typed) => change(index, { typed })}
                placeholder={coming.includes(name) && !named ? motifName(name.picture) : undefined}
                required={named}
                most={LONGEST_NAME}
              />
            </div>
          </Fragment>
        );
      })}
      {!solo && (
        <div class="row spread">
          {spare && people.length + names.length < MAX_ON_A_PHONE && (
            <Button
              look="quiet"
              icon="plus"
              onClick={() => resize([...names, { typed: "", picture: spare }])}
            >
              {t("join.add_name")}
            </Button>
          )}
          {names.length > 1 && (
            <Button look="quiet" icon="minus" onClick={() => resize(names.slice(0, -1))}>
              {t("join.drop_name")}
            </Button>
          )}
        </div>
      )}
      {door && !noSeat && !beside && !solo && !view.our_plan && (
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
