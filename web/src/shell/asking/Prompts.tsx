import { useState } from "preact/hooks";
import type { Ask, Own } from "../../generated/api";
import { speak, t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Asks, Picking, Writing, isOpen } from "./Asks";

interface Props {
  person: Own;
  people: Own[];
  /** The player has nothing to decide just now. Only then are they asked anything. */
  idle: boolean;
}

/** Questions during play. What someone is typing outlasts the screen that it began on. */
export function Prompts({ person, people, idle }: Props) {
  const [dismissed, dismiss] = useState("");
  const [noting, note] = useState<{ person: number; ask: Ask } | null>(null);
  const [listing, list] = useState(false);
  const why = person.asks.find((ask) => ask.kind === "reason" && ask.topic !== dismissed);
  const early = (ask: Ask) => /^(before|consent)/.test(ask.topic);
  const open = person.asks.filter((ask) => early(ask) && isOpen(ask)).length;
  return (
    <>
      {idle && why && (
        <section class="why" aria-label={speak(why.prompt)}>
          <p>{why.value === null ? speak(why.prompt) : t("ask.thanks")}</p>
          <Button look="quiet" onClick={() => note({ person: person.id, ask: why })}>
            {t("ask.note")}
          </Button>
          <Button
            look="quiet"
            icon="close"
            label={t("ask.skip")}
            onClick={() => dismiss(why.topic)}
          />
          {why.value === null && <Picking person={person.id} ask={why} />}
        </section>
      )}
      {idle && !why && open > 0 && (
        <button class="why" onClick={() => list(true)}>
          {t("ask.waiting", { count: open })}
        </button>
      )}
      {noting && (
        <Dialog title={speak(noting.ask.prompt)} close={() => note(null)}>
          <Writing {...noting} done={() => note(null)} />
        </Dialog>
      )}
      {listing && (
        <Dialog title={t("ask.menu")} close={() => list(false)}>
          <Asks people={people} only={early} />
        </Dialog>
      )}
    </>
  );
}
