import { useCallback, useEffect, useState } from "preact/hooks";
import type { GameInfo, Listing } from "../../generated/api";
import { call, persistently, request } from "../api";
import { useTitle } from "../hooks";
import { dateOf, explainError, t } from "../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Language } from "../ui/Language";
import type { PageProps } from "./Console";
import { Downloads } from "./Downloads";
import { SetUp } from "./SetUp";
import { downloadRoom } from "./download";

export function Home({ consoleKey: key, go }: PageProps) {
  const [games, setGames] = useState<GameInfo[]>([]);
  useTitle(t("console.title"));
  useEffect(() => {
    void persistently(() => call<GameInfo[]>("games", { key })).then(setGames);
  }, [key]);
  return (
    <div class="console">
      <header class="console-bar">
        <span class="logo" />
        <h1>{t("console.title")}</h1>
        <Language />
      </header>
      <main class="columns home">
        {games.length > 0 && <SetUp games={games} consoleKey={key} go={go} />}
        <Rooms consoleKey={key} go={go} />
      </main>
    </div>
  );
}

function Rooms({ consoleKey: key, go }: PageProps) {
  const [rooms, setRooms] = useState<Listing[]>();
  const [doomed, setDoomed] = useState<Listing | null>(null);
  const [picked, pick] = useState<Listing[]>([]);
  const [comparing, setComparing] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const attempt = useCallback(
    (work?: Promise<unknown>) => {
      setError(null);
      Promise.resolve(work)
        .then(() => call<Listing[]>("rooms", { key }))
        .then(setRooms, (failure) => setError(explainError(failure)));
    },
    [key],
  );
  useEffect(() => attempt(), [attempt]);
  useEffect(() => pick([]), [doomed]);
  const isPicked = (room: Listing) => picked.some(({ code }) => code === room.code);
  return (
    <section class="card stack">
      <h2>{t("console.rooms.title")}</h2>
      {error && <p class="callout bad">{error}</p>}
      {rooms?.length === 0 && <p class="muted">{t("console.rooms.none")}</p>}
      {rooms && rooms.length > 1 && (
        <Button icon="download" disabled={!picked.length} onClick={() => setComparing(true)}>
          {t("console.rooms.compare", { count: picked.length })}
        </Button>
      )}
      {comparing && picked[0] && (
        <Downloads
          game={picked[0].game}
          codes={picked.map(({ code }) => code)}
          consoleKey={key}
          close={() => setComparing(false)}
        />
      )}
      <ul>
        {rooms?.map((room) => (
          <li key={room.code} class="listing">
            <input
              type="checkbox"
              aria-label={t("console.rooms.pick", { code: room.code })}
              checked={isPicked(room)}
              disabled={
                room.status === "lobby" ||
                room.purpose === "competition" ||
                picked.some(({ game }) => game !== room.game)
              }
              onChange={() =>
                pick(
                  isPicked(room)
                    ? picked.filter(({ code }) => code !== room.code)
                    : [...picked, room],
                )
              }
            />
            <div>
              <span class="code">{room.code}</span>{" "}
              <strong>
                <bdi>{room.title || t(`${room.game}.title`)}</bdi>
              </strong>
              <p class="muted">
                {t("console.rooms.detail", { ...room, date: dateOf(room.opened) })}
              </p>
            </div>
            <Button onClick={() => go(room.code)}>{t("console.rooms.open")}</Button>
            <Button
              look="quiet"
              icon="download"
              label={t("console.download")}
              onClick={() => attempt(downloadRoom(room.code, key))}
            />
            <Button
              look="quiet"
              icon="trash"
              label={t("console.rooms.delete", { code: room.code })}
              onClick={() => setDoomed(room)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={t("console.rooms.delete", { code: doomed.code })}
          action={t("console.rooms.delete_for_good")}
          danger
          close={() => setDoomed(null)}
          confirm={() => attempt(request(`rooms/${doomed.code}`, { key, method: "DELETE" }))}
        >
          <p>{t("console.rooms.delete_warning", { status: doomed.status })}</p>
        </Confirm>
      )}
    </section>
  );
}
