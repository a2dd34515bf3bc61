import { useEffect, useState } from "preact/hooks";
import type { LoadedSetUp, RoomLinks, SentFile, SetUp } from "../../../generated/api";
import { call, request } from "../../api";
import { fromJson } from "../../json";
import { explainError, listOf, t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form, TextField } from "../../ui/Form";
import { wayOf } from "../../ways";
import { explaining } from "../attempts";
import { saveAs } from "../download";
import { FileButton, Problems } from "../editions/parts";
import { asSentFile } from "../files";
import { asSent, usualClosing } from "../homework/dates";
import { ClosingField } from "../homework/fields";
import { enter } from "../place";
import type { PageProps } from "../props";
import "./study.css";

interface SaveProps {
  code: string;
  consoleKey: string;
  close: () => void;
}

/** The digest that is shown is that of the very file that is saved. */
export function SaveSetUp({ code, consoleKey: key, close }: SaveProps) {
  const [text, setText] = useState<string>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    request(`rooms/${code}/set-up`, { key })
      .then((response) => response.text())
      .then(setText, (failure) => setError(explainError(failure)));
  }, [code, key]);
  return (
    <Dialog title={t("console.set_up.save")} close={close}>
      <p>{t("console.set_up.save_detail")}</p>
      {error && <p class="callout bad">{error}</p>}
      {text && (
        <>
          <Digest digest={fromJson<SetUp>(text).digest} />
          <p class="muted">{t("console.set_up.digest_hint")}</p>
          <Button
            look="primary"
            icon="download"
            onClick={() => saveAs(new Blob([text]), `riskroom-${code}-set-up.json`)}
          >
            {t("console.set_up.download")}
          </Button>
        </>
      )}
    </Dialog>
  );
}

function Digest({ digest }: { digest: string }) {
  return (
    <p>
      {t("console.set_up.digest")} <code class="digest">{digest}</code>
    </p>
  );
}

interface Loaded {
  file: SentFile;
  setUp: LoadedSetUp;
}

export function LoadSetUp({ consoleKey: key, go }: PageProps) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [loaded, setLoaded] = useState<Loaded>();
  const load = async (chosen: File) => {
    setBusy(true);
    setProblem(undefined);
    try {
      const file = await asSentFile(chosen);
      if (typeof file === "string") setProblem(file);
      else setLoaded({ file, setUp: await call<LoadedSetUp>("set-ups/read", { key, body: file }) });
    } catch (failure) {
      setProblem(explainError(failure));
    }
    setBusy(false);
  };
  return (
    <div class="stack load-set-up">
      <div class="row">
        <FileButton
          label={t("console.set_up.load")}
          accept=".json"
          disabled={busy}
          take={(file) => void load(file)}
        />
      </div>
      <Problems problems={problem ? [problem] : []} />
      {loaded && (
        <Opening {...loaded} consoleKey={key} go={go} close={() => setLoaded(undefined)} />
      )}
    </div>
  );
}

function Opening(props: Loaded & PageProps & { close: () => void }) {
  const { file, setUp, consoleKey: key, go, close } = props;
  const { game, purpose, survey } = setUp.settings;
  const [title, setTitle] = useState(setUp.title);
  const [closes, setCloses] = useState(usualClosing);
  const { ownGames } = wayOf({ purpose });
  const open = explaining(async () => {
    const body = { ...file, title, closes: ownGames ? asSent(closes) : null };
    const { code } = await call<RoomLinks>("set-ups/open", { key, body });
    enter({ code, purpose }, go);
  });
  return (
    <Dialog title={t("console.set_up.load")} close={close}>
      <Form submit={open} footer={<Button look="primary">{t("console.setup.open")}</Button>}>
        <p>
          <strong>{t(`${game}.title`)}</strong> · {t(`console.goal.${purpose}.title`)}
        </p>
        <p>
          {t("console.set_up.holds", {
            questions: survey.questions.length,
            consent: survey.consent,
            arms: setUp.arms.length,
            names: listOf(setUp.arms),
          })}
        </p>
        <Digest digest={setUp.digest} />
        {setUp.saved_digest && setUp.saved_digest !== setUp.digest && (
          <p class="callout">{t("console.set_up.changed", { digest: setUp.saved_digest })}</p>
        )}
        <TextField label={t("console.setup.name")} value={title} set={setTitle} most={80} />
        {ownGames && <ClosingField value={closes} set={setCloses} />}
      </Form>
    </Dialog>
  );
}
