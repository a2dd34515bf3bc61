import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameInfo, NewRoom, Plan, RoomInfo, RoomLinks, Session } from "../../generated/api";
import { call } from "../api";
import { useGame } from "../games";
import { explainError, speakOf, t } from "../text";
import { Button } from "../ui/Button";
import { Choice, NumberField, TextField, Toggle } from "../ui/Form";
import type { PageProps } from "./Console";
import { PACES } from "./Pace";
import { PrintKit } from "./PrintKit";
import { Proposal } from "./Proposal";
import { EditionDialog } from "./editions/EditionDialog";
import { EditionPicker } from "./editions/EditionPicker";
import { useEditions } from "./editions/useEditions";
import { useLook } from "./editions/useLook";

const MOST_PEOPLE = 5000;

export function SetUp({ games, consoleKey: key, go }: PageProps & { games: GameInfo[] }) {
  const [info, setInfo] = useState(games[0] as GameInfo);
  const [chosenPreset, setPreset] = useState("");
  const [title, setTitle] = useState("");
  const [people, setPeople] = useState(30);
  const [phones, setPhones] = useState<number>(); // One each, until the facilitator says otherwise.
  const [minutes, setMinutes] = useState(60);
  const [chosenPace, setPace] = useState<RoomInfo["pace"]>();
  const [sharing, setSharing] = useState(1);
  const [sameLuck, setSameLuck] = useState(false);
  const [together, setTogether] = useState(false);
  const [plan, setPlan] = useState<Plan>();
  const [error, setError] = useState<string | null>(null);
  const [printing, setPrinting] = useState(false);
  const [opening, setOpening] = useState(false);
  const game = useGame(info.name);
  const preset = info.presets.includes(chosenPreset) ? chosenPreset : (info.presets[0] ?? "");
  const pace = chosenPace ?? (info.layout === "hall" ? "facilitator" : "players");
  const per_seat = info.layout === "rivals" ? sharing : 1;
  const tables = info.layout !== "hall" && (plan?.teams ?? 1) > 1;
  const editions = useEditions(info.name, key, (name) =>
    setInfo(games.find((each) => each.name === name) ?? info),
  );
  /** The text of the chosen edition. There is none for the standard one. */
  const edition = editions.chosen?.text;
  const tried = useLook(editions.chosen, preset, key);
  const questions = (edition !== undefined && tried.look?.questions) || info.questions;
  speakOf(info.name, info.layout);

  const session = useMemo<Session>(
    () => ({
      game: info.name,
      preset,
      people,
      phones: phones ?? people,
      minutes,
      per_seat,
      edition,
    }),
    [info, preset, people, phones, minutes, per_seat, edition],
  );
  const [planned, setPlanned] = useState<Session>();
  useEffect(() => {
    const control = new AbortController();
    call<Plan>("plan", { key, body: session, signal: control.signal }).then(
      (proposed) => {
        setPlan(proposed);
        setPlanned(session);
        setError(null);
      },
      (failure) => control.signal.aborted || setError(explainError(failure)),
    );
    return () => control.abort();
  }, [key, session]);

  const open = async (purpose: RoomInfo["purpose"]) => {
    if (!plan) return;
    const solo = purpose === "solo";
    const settings: NewRoom["settings"] = {
      game: info.name,
      preset: (purpose === "competition" && info.competition) || preset,
      purpose,
      teams: solo && tables ? 1 : plan.teams,
      per_seat: solo ? 1 : per_seat,
      same_luck: tables && sameLuck,
      together: tables && info.meets && together,
      team_size: plan.team_size,
      survey: !["workshop", "rehearsal"].includes(purpose) ? {} : { reasons: true, questions },
      // Phones ask for several names only when nearly all of them are shared.
      per_phone:
        solo || purpose === "competition" || people < 2 * session.phones
          ? 1
          : Math.min(plan.per_phone, Math.floor(people / session.phones)),
      pace: solo ? "players" : purpose === "paper" ? "facilitator" : pace,
      timers:
        purpose === "competition"
          ? {}
          : Object.fromEntries(plan.timers.map(({ phase, seconds }) => [phase, seconds])),
    };
    setOpening(true);
    try {
      const { code } = await call<RoomLinks>("rooms", { key, body: { title, settings, edition } });
      if (solo) location.assign(`./?room=${code}`);
      else go(code);
    } catch (failure) {
      setError(explainError(failure));
    }
    setOpening(false);
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void open("workshop");
  };
  const busy = opening || planned !== session || editions.busy || !tried.playable;

  return (
    <>
      <form class="card stack" onSubmit={onSubmit}>
        <div class="setup-art">{game && <game.Cover />}</div>
        <h2>{t("console.setup.title")}</h2>
        <Choice
          label={t("console.setup.game")}
          value={info}
          set={setInfo}
          options={games.map((each) => ({
            value: each,
            title: t(`${each.name}.title`),
            detail: t(`${each.name}.tagline`),
          }))}
        />
        <p class="muted">{t(`${info.name}.credit`)}</p>
        <div class="fields">
          <NumberField
            label={t("console.setup.people")}
            value={people}
            set={setPeople}
            least={1}
            most={MOST_PEOPLE}
          />
          <NumberField
            label={t("console.setup.phones")}
            value={phones ?? people}
            set={setPhones}
            least={1}
            most={MOST_PEOPLE}
          />
          <NumberField
            label={t("console.setup.minutes")}
            value={minutes}
            set={setMinutes}
            least={5}
            most={480}
          />
          {info.layout === "rivals" && (
            <NumberField
              label={t("console.setup.per_seat")}
              value={sharing}
              set={setSharing}
              least={1}
              most={6}
            />
          )}
          <TextField label={t("console.setup.name")} value={title} set={setTitle} most={80} />
        </div>
        {plan && planned?.game === info.name && (
          <Proposal info={info} session={planned} plan={plan} set={setPlan} />
        )}
        {tables && (
          <div class="options">
            <Toggle
              title={t("console.setup.same_luck")}
              detail={t("console.setup.same_luck_detail")}
              value={sameLuck}
              set={setSameLuck}
            />
            {info.meets && (
              <Toggle
                title={t("console.setup.together")}
                detail={t("console.setup.together_detail")}
                value={together}
                set={setTogether}
              />
            )}
          </div>
        )}
        <Choice
          label={t("console.pace.title")}
          value={pace}
          set={setPace}
          options={PACES.map((value) => ({
            value,
            title: t(`console.pace.${value}`),
            detail: t(`console.pace.${value}_detail`),
          }))}
        />
        <Choice
          label={t("console.setup.preset")}
          value={preset}
          set={setPreset}
          options={info.presets.map((value) => ({
            value,
            title: t(`${info.name}.console.preset.${value}.title`),
            detail: t(`${info.name}.console.preset.${value}.detail`),
          }))}
        />
        <EditionPicker editions={editions} tried={tried} competes={Boolean(info.competition)} />
        {error && (
          <p class="callout bad" role="alert">
            {error}
          </p>
        )}
        <div class="row setup-actions">
          <Button look="primary" disabled={busy}>
            {t("console.setup.open")}
          </Button>
          <Button icon="bot" disabled={busy} onClick={() => void open("rehearsal")}>
            {t("console.setup.rehearse")}
          </Button>
          <Button icon="person" disabled={busy} onClick={() => void open("solo")}>
            {t("console.setup.solo")}
          </Button>
          <Button icon="download" disabled={busy} onClick={() => setPrinting(true)}>
            {t("console.print.title")}
          </Button>
          {game?.Sheet && (
            <Button icon="flag" disabled={busy} onClick={() => void open("paper")}>
              {t("console.setup.paper")}
            </Button>
          )}
          {info.competition && (
            <Button
              icon="cup"
              disabled={busy || edition !== undefined}
              onClick={() => void open("competition")}
            >
              {t("console.setup.competition")}
            </Button>
          )}
        </div>
      </form>
      {printing && (
        <PrintKit
          rules={{ game: info.name, preset, edition }}
          consoleKey={key}
          close={() => setPrinting(false)}
        />
      )}
      {editions.editing && editions.shelf && (
        <EditionDialog
          start={editions.editing}
          shelf={editions.shelf}
          editions={editions}
          preset={preset}
          consoleKey={key}
        />
      )}
    </>
  );
}
