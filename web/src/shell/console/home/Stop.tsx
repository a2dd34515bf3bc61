/** Stopping riskroom, for a laptop with no terminal in sight. */

import { useEffect, useState } from "preact/hooks";
import type { Listing, ServerInfo } from "../../../generated/api";
import { call, persistently, request } from "../../api";
import { explainError, t } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { explaining } from "../attempts";

interface Props {
  consoleKey: string;
  done: () => void;
}

export function StopButton({ consoleKey: key, done }: Props) {
  const [server, setServer] = useState<ServerInfo>();
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    void persistently(() => call<ServerInfo>("server", { key })).then(setServer);
  }, [key]);
  if (!server?.can_stop) return null;
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t("console.stop.button")}
      </Button>
      {asking && <StopDialog consoleKey={key} done={done} close={() => setAsking(false)} />}
    </>
  );
}

function StopDialog({ consoleKey: key, done, close }: Props & { close: () => void }) {
  const [rooms, setRooms] = useState<Listing[]>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    call<Listing[]>("rooms", { key }).then(setRooms, (failure) => setError(explainError(failure)));
  }, [key]);
  const inUse = (rooms ?? []).filter(
    ({ status, people }) => status === "playing" || (status === "lobby" && people > 0),
  );
  const stop = explaining(async () => {
    await request("server/stop", { key, body: {} });
    done();
  });
  const footer = (
    <div class="row">
      <Button look="danger" disabled={!rooms}>
        {t("console.stop.now")}
      </Button>
      <Button onClick={close}>{t("common.cancel")}</Button>
    </div>
  );
  return (
    <Dialog title={t("console.stop.title")} close={close}>
      <Form submit={stop} footer={footer}>
        {inUse.length > 0 && (
          <div class="callout">
            <strong>{t("console.stop.in_play", { count: inUse.length })}</strong>
            <ul>
              {inUse.map(({ code, title, game }) => (
                <li key={code}>
                  <span class="code">{code}</span> <bdi>{title || t(`${game}.title`)}</bdi>
                </li>
              ))}
            </ul>
          </div>
        )}
        <p>{t("console.stop.warning")}</p>
        {error && <p class="callout bad">{error}</p>}
      </Form>
    </Dialog>
  );
}

export function Stopped() {
  return (
    <main class="no-key card stack">
      <h1>{t("console.stop.stopped")}</h1>
      <p>{t("console.stop.saved")}</p>
      <p>{t("console.stop.restart")}</p>
    </main>
  );
}
