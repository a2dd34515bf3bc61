import { useEffect, useState } from "preact/hooks";
import type { ListUploaded, Listed } from "../../../generated/api";
import { call, request } from "../../api";
import { useRoom } from "../../hooks";
import { explainError, t, translate } from "../../text";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/Form";
import { idKinds } from "../../ui/ids";
import { wayOf } from "../../ways";
import { useAttempt } from "../attempts";
import { FileButton, Problems } from "../editions/parts";
import { asSentFile } from "../files";
import type { CurrentRoom } from "../props";

export function ClassList({ current: { view, consoleKey: key } }: { current: CurrentRoom }) {
  const room = useRoom();
  const { settings, listed, arrived, groups, kinds } = view.participation;
  const { busy, problems, setProblems, attempt } = useAttempt();
  const [dialog, setDialog] = useState<"missing" | "erase" | null>(null);
  const close = () => setDialog(null);
  const path = `rooms/${view.room.code}/class-list`;
  const upload = async (file: File) => {
    const body = await asSentFile(file);
    if (typeof body === "string") return setProblems([body]);
    const found = await call<ListUploaded>(path, { key, body });
    setProblems(found.problems.map(translate));
  };
  const way = wayOf(view.room);
  const seats = !way.ownGames && !way.writesEntries && !way.onPaper;
  return (
    <>
      <h3>{t("console.ids.list")}</h3>
      <p role="status" class={listed ? "" : "muted"}>
        {busy
          ? t("console.entries.uploading")
          : listed
            ? t("console.ids.listed", { listed, arrived, groups, kinds: idKinds(kinds) })
            : t("console.ids.list_hint")}
      </p>
      <Problems problems={problems} />
      {problems.length > 0 && listed > 0 && <p>{t("console.ids.list_kept")}</p>}
      <div class="row">
        <FileButton
          label={t("console.ids.upload", { again: listed > 0 })}
          accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
          disabled={busy}
          take={(file) => attempt(() => upload(file))}
        />
        {listed > arrived && (
          <Button onClick={() => setDialog("missing")}>
            {t("console.ids.missing", { count: listed - arrived })}
          </Button>
        )}
        {listed > 0 && (
          <Button look="quiet" icon="trash" disabled={busy} onClick={() => setDialog("erase")}>
            {t("console.ids.erase_list")}
          </Button>
        )}
      </div>
      {groups > 0 && seats && view.room.status !== "finished" && (
        <Toggle
          title={t("console.ids.by_group")}
          detail={t("console.ids.by_group_detail")}
          value={settings.teams_by_group}
          set={(teams_by_group) =>
            room.send({ type: "participation", participation: { ...settings, teams_by_group } })
          }
        />
      )}
      {dialog === "missing" && (
        <Missing path={path} consoleKey={key} count={listed - arrived} close={close} />
      )}
      {dialog === "erase" && (
        <Confirm
          title={t("console.ids.erase_list")}
          action={t("console.ids.erase_list")}
          danger
          close={close}
          confirm={() => attempt(() => request(path, { key, method: "DELETE" }))}
        >
          <p>{t("console.ids.erase_list_warning")}</p>
        </Confirm>
      )}
    </>
  );
}

interface MissingProps {
  path: string;
  consoleKey: string;
  count: number;
  close: () => void;
}

function Missing({ path, consoleKey: key, count, close }: MissingProps) {
  const [people, setPeople] = useState<Listed[]>([]);
  const [error, setError] = useState<string>();
  useEffect(() => {
    call<Listed[]>(`${path}/missing`, { key }).then(setPeople, (failure) =>
      setError(explainError(failure)),
    );
  }, [path, key]);
  return (
    <Dialog title={t("console.ids.missing", { count })} close={close}>
      {error && <p class="callout bad">{error}</p>}
      <ul class="remarks">
        {people.map(({ name, number, email, login, group }, index) => (
          <li key={index}>
            <p>
              <bdi>{name}</bdi>
              <small>
                <bdi>{number || email || login}</bdi> {group && "·"} <bdi>{group}</bdi>
              </small>
            </p>
          </li>
        ))}
      </ul>
      {people.length > 0 && count > people.length && (
        <p class="muted">{t("console.ids.missing_more", { count: count - people.length })}</p>
      )}
    </Dialog>
  );
}
