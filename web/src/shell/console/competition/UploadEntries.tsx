import { useState } from "preact/hooks";
import type { EntriesFile, EntriesUploaded } from "../../../generated/api";
import { call } from "../../api";
import { explainError, listOf, t, translate } from "../../text";
import { Button } from "../../ui/Button";
import { Select } from "../Select";
import { FileButton } from "../editions/parts";
import { base64, tooLarge } from "../files";
import { FollowedJob } from "../jobs/JobMeter";
import type { CurrentRoom } from "../props";

const MAX_MEGABYTES = 30;
const MAX_NAMES = 20;
const KINDS = ".csv,.tsv,.xlsx,.xlsm,.xls,.zip,.txt,.md,.docx,.html";
const COLUMNS = ["name_column", "strategy_column"] as const;

type Columns = Pick<EntriesFile, (typeof COLUMNS)[number]>;

export function UploadEntries({ current, done }: { current: CurrentRoom; done: () => void }) {
  const { code } = current.view.room;
  const [sending, setSending] = useState<AbortController>();
  const [error, setError] = useState<string>();
  const [last, setLast] = useState<{ file: File; answer: EntriesUploaded }>();
  const [columns, setColumns] = useState<Columns>({});

  const send = async (file: File, chosen: Columns = {}) => {
    const { name } = file;
    setLast(undefined);
    setColumns(chosen);
    const refusal = tooLarge(file, MAX_MEGABYTES);
    if (refusal) return setError(translate(refusal));
    setError(undefined);
    const asking = new AbortController();
    setSending(asking);
    try {
      const body: EntriesFile = { name, data: await base64(file), ...chosen };
      const path = `rooms/${code}/competition/upload`;
      const answer = await call<EntriesUploaded>(path, {
        key: current.consoleKey,
        body,
        signal: asking.signal,
      });
      setLast({ file, answer });
      if (answer.taken) done();
    } catch (failure) {
      if (!asking.signal.aborted) setError(explainError(failure));
    }
    setSending(undefined);
  };

  const { taken, refusal, notes = [], headings = [] } = last?.answer ?? {};
  const problem = error ?? (refusal && translate(refusal));
  const named = (names: string[]) => ({
    count: names.length,
    names: listOf(names.slice(0, MAX_NAMES).concat(names.length > MAX_NAMES ? "…" : [])),
  });
  return (
    <div class="stack">
      <div class="upload-entries">
        <FileButton
          label={t("console.entries.upload")}
          accept={KINDS}
          disabled={Boolean(sending)}
          take={(file) => void send(file)}
        />
        <p class="muted">{t("console.entries.upload_hint")}</p>
      </div>
      <div class="stack" role="status">
        {sending && (
          <FollowedJob
            title={t("console.entries.uploading")}
            order={{ kind: "upload", room: code, name: "" }}
            consoleKey={current.consoleKey}
            cancel={() => sending.abort()}
          />
        )}
        {problem && <p class="callout bad">{problem}</p>}
        {last && taken && (
          <div class="callout stack">
            <strong>
              {t("console.entries.taken", {
                file: last.file.name,
                added: taken.added,
                unchanged: taken.unchanged,
              })}
            </strong>
            {taken.updated.length > 0 && (
              <p>{t("console.entries.updated", named(taken.updated))}</p>
            )}
            {taken.held.length > 0 && <p>{t("console.entries.held", named(taken.held))}</p>}
          </div>
        )}
      </div>
      {notes.length > 0 && (
        <details open={notes.length <= 5 || notes.some(({ kind }) => kind !== "superseded")}>
          <summary>{t("console.entries.notes", { count: notes.length })}</summary>
          <ul class="reading-notes file-notes" tabIndex={0}>
            {notes.map(({ message }, index) => (
              <li key={index}>{translate(message)}</li>
            ))}
          </ul>
        </details>
      )}
      {last && headings.length > 0 && (
        <div class="stack">
          {COLUMNS.map((column) => (
            <Select
              key={column}
              label={t(`console.entries.${column}`)}
              value={columns[column] ?? ""}
              set={(heading) => setColumns({ ...columns, [column]: heading || null })}
              options={[
                { value: "", title: t("console.entries.find_column") },
                ...headings.map((title) => ({ value: title, title })),
              ]}
            />
          ))}
          <Button onClick={() => void send(last.file, columns)}>
            {t("console.entries.use_columns")}
          </Button>
        </div>
      )}
    </div>
  );
}
