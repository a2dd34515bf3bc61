import { useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Language } from "../ui/Language";
import { JoinForm, RejoinForm } from "./JoinForm";
import type { PhoneProps } from "./Phone";
import { Onlook } from "./Watching";

/** For a phone with nobody on it yet: a way in, or the reason why not and what to do. */
export function Door({ view, game }: PhoneProps) {
  const { room, door, parting } = view;
  const [rejoining, setRejoining] = useState(false);
  const shut =
    room.status === "finished" ? "finished" : room.locked ? "locked" : door?.full && "room_full";
  return (
    <main class="phone door">
      <div class="cover">
        <game.Cover />
        <div>
          <h1>{t(`${room.game}.title`)}</h1>
          <p>
            {t("menu.room", { code: room.code })} {room.title && "·"} <bdi>{room.title}</bdi>
          </p>
        </div>
      </div>
      <div class="phone-body stack">
        <Language />
        {parting && <p class="callout">{t(`join.parting.${parting}`)}</p>}
        {shut ? <p class="callout">{t(`refusal.${shut}`)}</p> : <JoinForm view={view} />}
        <Button look="quiet" onClick={() => setRejoining(true)}>
          {t("join.have_code")}
        </Button>
        {shut && <Button href="./">{t("join.another")}</Button>}
        <Onlook view={view} game={game} />
      </div>
      {rejoining && (
        <Dialog title={t("join.rejoin_title")} close={() => setRejoining(false)}>
          <RejoinForm />
        </Dialog>
      )}
    </main>
  );
}
