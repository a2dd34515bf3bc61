import { useEffect, useRef, useState } from "preact/hooks";
import type { CountryAnswers, Message, Shelf, Uploaded } from "../../../generated/api";
import { call, request } from "../../api";
import { Chart } from "../../debrief/Chart";
import { translate, t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Form";
import { useGame } from "../../useGame";
import { useAttempt } from "../attempts";
import { saveAs } from "../download";
import { type Changes, Controls } from "./Controls";
import { CountryForm } from "./CountryForm";
import { MapUpload } from "./MapUpload";
import { type Place, PlaceUpload } from "./PlaceUpload";
import { FileButton, Problems, Warnings, isWarning } from "./parts";
import { upload } from "./upload";
import { type Edition, type Editions, titleOf } from "./useEditions";
import type { MadeMap } from "./useMapDraft";
import { usePreview } from "./usePreview";

interface Props {
  start: Edition;
  shelf: Shelf;
  editions: Editions;
  preset: string;
  consoleKey: string;
}

const PATIENCE_MS = 3000;
const DRAGGING_MS = 400;

/** An upload starts a new step, which Undo takes back. */
interface Step {
  edition: Edition;
  changes: Changes;
  notes: Message[];
  /** It came from a real place's record, or a country's answers. The next such step replaces it. */
  placed?: boolean;
  /** How its map was made, so that work on that can go on. */
  map?: MadeMap;
  before?: Step;
}

/** Closing it keeps the changes, as a draft. */
export function EditionDialog({ start, shelf, editions, preset, consoleKey: key }: Props) {
  const { game } = start;
  const firstName = start.from === "standard" ? t("console.edition.mine") : titleOf(start);
  const ownName = start.from === "saved" || start.from === "draft";
  const [name, setName] = useState(firstName);
  const [step, setStep] = useState<Step>({ edition: start, changes: {}, notes: [] });
  const { busy, problems: refused, setProblems: setRefused, attempt: run } = useAttempt();
  const placeName = useRef(firstName);
  const fields = useRef<HTMLFormElement>(null);
  const preview = usePreview(step.edition, preset, key, step.changes);
  const Atlas = useGame(game)?.Atlas;
  const text = preview.look?.text ?? start.text;
  const current = { game, name: name.trim() || firstName, text };
  const [place, setPlace] = useState<Place | CountryAnswers>(); // Until it is in the edition.
  const [lacking, setLacking] = useState<string[]>([]);
  const [placeUploads, setPlaceUploads] = useState(0);
  const waiting = busy || preview.working || place !== undefined;
  const held = waiting || !preview.playable || lacking.length > 0;
  const changed = Object.keys(step.changes).length > 0;
  const outdated = step.placed && changed; // They give the odds of the dice as they were.
  const plainNotes = outdated ? [] : step.notes.filter((note) => !isWarning(note));

  const attempt = (work: () => Promise<unknown>) => {
    if (fields.current?.reportValidity()) run(work);
  };
  const go = (next: Step) => {
    setRefused([]);
    setStep(next);
  };
  const sendCards = (file: File) =>
    attempt(async () => {
      const found = await upload("cards", file, { game, text }, shelf, key);
      if (found.said.length) return setRefused(found.said.map(translate));
      const edition = { ...start, text: found.text };
      go({ edition, changes: {}, notes: found.notes, map: step.map, before: step });
    });
  const takeMap = (map: MadeMap) => {
    const [edition, notes] = [{ ...start, text: map.text }, [...map.read, ...map.notes]];
    go({ edition, changes: {}, notes, map, before: step });
  };
  useEffect(() => {
    if (!place || busy || preview.working) return;
    const put = async () => {
      const body = { game, text, ...place };
      const route = "goals" in place ? "country" : "place";
      const found = await call<Uploaded>(`editions/${route}`, { key, body });
      if (found.said.length) return setRefused(found.said.map(translate));
      const [edition, before] = [{ ...start, text: found.text }, step.placed ? step.before : step];
      go({ edition, changes: {}, notes: found.notes, placed: true, before });
      if (!ownName && [firstName, placeName.current].includes(name)) {
        setName((placeName.current = place.name.trim()));
      }
    };
    const timer = setTimeout(() => {
      setPlace(undefined);
      run(put);
    }, DRAGGING_MS);
    return () => clearTimeout(timer);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- whenever it can next be sent
  }, [place, busy, preview.working, step]);
  const downloadCards = () =>
    attempt(async () => {
      const response = await request("editions/workbook", { key, body: current });
      saveAs(await response.blob(), `${current.name}.xlsx`);
    });
  const leave = () => {
    if (text !== start.text || current.name !== firstName) editions.keep(current, start);
    editions.edit(undefined);
  };
  // Only the server can turn changes into text, so closing waits for it. If the last change turns
  // out to be impossible, the dialog stays to say so. Asking again leaves without that change.
  const [closingSince, setClosingSince] = useState<number | null>(null);
  const close = () => {
    const impatient = closingSince !== null && Date.now() - closingSince > PATIENCE_MS;
    if (!(busy || place || (changed && preview.working)) || impatient) leave();
    else setClosingSince(closingSince ?? Date.now());
  };
  useEffect(() => {
    if (closingSince === null || waiting) return;
    setClosingSince(null);
    if (preview.playable && !refused.length) leave();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only as the wait ends
  }, [closingSince, waiting]);
  const save = () =>
    attempt(async () => {
      await editions.save(current, start);
      editions.edit(undefined);
    });
  const undo = () => {
    if (!changed && step.placed) {
      setPlace(undefined);
      setLacking([]);
      setPlaceUploads(placeUploads + 1);
      if (name === placeName.current) setName(firstName);
    }
    go(changed ? { ...step, changes: {} } : (step.before ?? step));
  };
  const answer = (answers: CountryAnswers, lacks: string[]) => {
    setLacking(lacks);
    setPlace(lacks.length ? undefined : answers);
  };
  const placing = (shelf.has_series || shelf.country) && (
    <details open={editions.atPlace || undefined}>
      <summary>{t(shelf.country ? "console.country.title" : "console.place.title")}</summary>
      {shelf.country && ownName && !preview.look && preview.working ? (
        <p class="muted">{t("console.edition.working")}</p> // It may have answers to show.
      ) : shelf.country ? (
        <CountryForm
          key={placeUploads}
          choices={shelf.country}
          known={preview.look?.country}
          set={answer}
        />
      ) : (
        <PlaceUpload key={placeUploads} consoleKey={key} set={setPlace} />
      )}
    </details>
  );

  return (
    <div class="edition-editor">
      <Dialog
        title={t("console.edition.change", { has_map: shelf.has_map, has_cards: shelf.has_cards })}
        close={close}
      >
        <div class="edition-panes">
          <form class="stack" ref={fields} onSubmit={(event) => event.preventDefault()}>
            {editions.atPlace && placing}
            <Controls
              form={preview.form}
              changes={step.changes}
              set={(changes) => go({ ...step, changes })}
            />
            {shelf.has_map && (
              <details>
                <summary>{t("console.edition.map.title")}</summary>
                <MapUpload
                  order={{ game, text, key }}
                  box={preview.look?.box}
                  earlier={step.map}
                  shelf={shelf}
                  disabled={held}
                  keep={takeMap}
                  refuse={setRefused}
                />
              </details>
            )}
            {!editions.atPlace && placing}
            {shelf.has_cards && (
              <details>
                <summary>{t("console.edition.cards")}</summary>
                <p class="muted">{t("console.edition.cards_detail")}</p>
                <div class="row">
                  <Button icon="download" disabled={held} onClick={downloadCards}>
                    {t("console.edition.cards_download")}
                  </Button>
                  <FileButton
                    label={t("console.edition.cards_upload")}
                    accept=".xlsx,.csv,.tsv,.txt"
                    disabled={held}
                    take={sendCards}
                  />
                </div>
              </details>
            )}
          </form>
          <section
            class={held ? "stack edition-preview stale" : "stack edition-preview"}
            tabIndex={0}
          >
            <Warnings warnings={step.notes.filter(isWarning)} />
            {Atlas && preview.look?.box && <Atlas box={preview.look.box} />}
            {plainNotes.length > 0 && <p role="status">{plainNotes.map(translate).join(" ")}</p>}
            <Warnings warnings={preview.look?.warnings} />
            {preview.look?.findings.map(({ title, chart }, index) => (
              <figure key={index}>
                <figcaption>{translate(title)}</figcaption>
                <Chart chart={chart} />
              </figure>
            ))}
          </section>
        </div>
        <footer class="stack">
          <p class="muted" role="status" hidden={!lacking.length}>
            {lacking.join(" ")}
          </p>
          <Problems problems={[...refused, ...(preview.working ? [] : preview.problems)]} />
          <div class="row">
            <TextField label={t("console.edition.name")} value={name} set={setName} most={80} />
            <Button
              look="primary"
              disabled={held}
              onClick={() => fields.current?.reportValidity() && close()}
            >
              {t("console.edition.use")}
            </Button>
            <Button disabled={held} onClick={save}>
              {t("console.edition.save")}
            </Button>
            <Button icon="undo" disabled={busy || !(changed || step.before)} onClick={undo}>
              {t("console.edition.undo")}
            </Button>
            <span class="muted" role="status">
              {waiting && t("console.edition.working")}
            </span>
          </div>
          {shelf.saved.includes(current.name) && (
            <p class="muted">{t("console.edition.replaces")}</p>
          )}
        </footer>
      </Dialog>
    </div>
  );
}
