/** Adding a language, or correcting one, with a spreadsheet. */

import { useEffect, useState } from "preact/hooks";
import type { Coverage, LanguageUploaded } from "../../../generated/api";
import { call, request } from "../../api";
import { explainError, languages, loadText, t, translate } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Form";
import { useAttempt } from "../attempts";
import { download } from "../download";
import { FileButton, Problems } from "../editions/parts";
import { asSentFile } from "../files";

interface Props {
  consoleKey: string;
  /** The console's own text has changed. */
  redraw: () => void;
}

export function LanguagesButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="globe" onClick={() => setOpen(true)}>
        {t("console.language.open")}
      </Button>
      {open && <Languages {...props} close={() => setOpen(false)} />}
    </>
  );
}

function Languages({ consoleKey: key, redraw, close }: Props & { close: () => void }) {
  const [own, setOwn] = useState<Coverage[]>([]);
  const [chosen, choose] = useState("");
  const [name, setName] = useState("");
  const [code, setCode] = useState("");
  const { busy, problems, setProblems, attempt } = useAttempt();
  const [uploaded, setUploaded] = useState<LanguageUploaded>();
  const [removing, setRemoving] = useState(false);
  const begin = (work: () => Promise<void>) => {
    setUploaded(undefined);
    attempt(work);
  };
  const refresh = async () => {
    await loadText(key);
    setOwn(await call<Coverage[]>("languages", { key }));
    redraw();
  };
  useEffect(() => {
    call<Coverage[]>("languages", { key }).then(setOwn, (no) => setProblems([explainError(no)]));
  }, [key, setProblems]);
  const { all } = languages();
  const language = encodeURIComponent(chosen || code);
  const fetchSheet = () => {
    const query = `language=${language}&name=${encodeURIComponent(chosen ? "" : name)}`;
    const title = all[chosen] ?? (name.trim() || code.trim());
    return download(`languages/sheet?${query}`, `riskroom-${title}.xlsx`, key);
  };
  const take = async (picked: File) => {
    const body = await asSentFile(picked);
    if (typeof body === "string") return setProblems([body]);
    const answer = await call<LanguageUploaded>("languages", { key, body });
    await refresh();
    choose(answer.language.code);
    setUploaded(answer);
  };
  const remove = async () => {
    await request(`languages?language=${language}`, { key, method: "DELETE" });
    choose("");
    await refresh();
  };
  const mine = own.find((each) => each.code === chosen);
  return (
    <Dialog title={t("console.language.open")} close={close}>
      <p>{t("console.language.detail")}</p>
      <label class="field">
        <span>{t("language.choose")}</span>
        <select value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">{t("console.language.another")}</option>
          {Object.entries(all).map(([each, title]) => (
            <option key={each} value={each} lang={each}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {!chosen && (
        <>
          <TextField label={t("console.language.name")} value={name} set={setName} most={40} />
          <TextField label={t("console.language.code")} value={code} set={setCode} most={24} />
        </>
      )}
      {mine && <Progress {...mine} />}
      <div class="row" aria-busy={busy}>
        <Button
          icon="download"
          disabled={busy || !(chosen + name + code).trim()}
          onClick={() => begin(fetchSheet)}
        >
          {t("console.language.download")}
        </Button>
        <FileButton
          label={t("console.language.upload")}
          accept=".xlsx,.ods,.csv,.tsv,.txt"
          disabled={busy}
          take={(file) => begin(() => take(file))}
        />
        {mine && (
          <Button look="quiet" disabled={busy} onClick={() => setRemoving(true)}>
            {t("console.language.remove", { name: mine.name })}
          </Button>
        )}
      </div>
      {busy && <p role="status">{t("console.jobs.working")}…</p>}
      <Problems problems={problems} />
      {uploaded && <Outcome {...uploaded} />}
      {mine && removing && (
        <Confirm
          title={t("console.language.remove", { name: mine.name })}
          action={t("console.language.remove", { name: mine.name })}
          danger
          close={() => setRemoving(false)}
          confirm={() => begin(remove)}
        >
          <p>{t("console.language.remove_warning")}</p>
        </Confirm>
      )}
    </Dialog>
  );
}

function Progress(coverage: Coverage) {
  const { corrects, to_check: count } = coverage;
  return (
    <p class="muted">
      {t(corrects ? "console.language.corrected" : "console.language.filled", { ...coverage })}{" "}
      {count > 0 && t("console.language.to_check", { count })}
    </p>
  );
}

function Outcome({ language, left_out: count, problems, unused }: LanguageUploaded) {
  return (
    <>
      <p class="callout" role="status">
        {t("console.language.offered", { name: language.name })}{" "}
        {unused > 0 && t("console.language.unused", { count: unused })}
      </p>
      <Problems
        title={t("console.language.left_out", { count })}
        problems={problems.map(translate)}
      />
    </>
  );
}
