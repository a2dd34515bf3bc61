import { useRef, useState } from "preact/hooks";
import { explainError, t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { NumberField } from "../../ui/Form";
import { download } from "../download";

interface Props {
  codes: string[];
  consoleKey: string;
  close: () => void;
}

const FILES = [
  { name: "workbook", kind: "xlsx", shape: "plain" },
  { name: "plain", kind: "csv", shape: "plain" },
  { name: "moodle", kind: "csv", shape: "moodle" },
  { name: "canvas", kind: "csv", shape: "canvas" },
] as const;

export function ParticipationDialog({ codes, consoleKey: key, close }: Props) {
  const [points, setPoints] = useState(100);
  const [error, setError] = useState<string | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const save = ({ kind, shape }: (typeof FILES)[number]) => {
    if (!form.current?.reportValidity()) return;
    const rooms = codes.length > 1 ? "rooms" : codes.join();
    setError(null);
    download(
      `downloads/participation.${kind}?rooms=${codes.join()}&shape=${shape}&points=${points}`,
      `riskroom-${rooms}-participation${shape === "plain" ? "" : `-${shape}`}.${kind}`,
      key,
    ).catch((failure) => setError(explainError(failure)));
  };
  return (
    <Dialog title={t("console.ids.who")} close={close}>
      <p>{t("console.ids.who_detail")}</p>
      <ul class="remarks">
        {FILES.map((file) => (
          <li key={file.name}>
            <p>{t(`console.ids.file.${file.name}_detail`)}</p>
            <Button icon="download" onClick={() => save(file)}>
              {t(`console.ids.file.${file.name}`)}
            </Button>
          </li>
        ))}
      </ul>
      <form ref={form} onSubmit={(event) => event.preventDefault()}>
        <NumberField
          label={t("console.ids.points")}
          value={points}
          set={setPoints}
          least={1}
          most={1000}
        />
      </form>
      {error && (
        <p class="callout bad" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}
