import { useState } from "preact/hooks";
import type { Own } from "../../generated/api";
import type { CompetitionScreens } from "../games";
import { useRoom, useStored } from "../hooks";
import { t } from "../text";
import { Actions } from "../ui/Actions";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Places, Words } from "../ui/League";
import { useCheck } from "./useCheck";

const LONGEST_ENTRY = 8000;

interface Props {
  code: string;
  person: Own;
  screens: CompetitionScreens;
}

export function EntryEditor({ code, person, screens }: Props) {
  const room = useRoom();
  const draft = `draft.${code}.${person.id}`;
  // Someone who brings a submitted entry to another phone finds it under Typing.
  const [mode, setMode] = useStored<"menus" | "typing">(
    `${draft}.mode`,
    person.entry ? "typing" : "menus",
  );
  const [typed, setTyped] = useStored<string | null>(`${draft}.typed`, null);
  const [built, setBuilt] = useState("");
  const text = mode === "menus" ? built : (typed ?? (built || person.entry?.text) ?? "");
  const [tried, setTried] = useState<string | null>(null);
  const { checked, of, fresh } = useCheck(code, text, tried === text);

  const ready = fresh && Boolean(checked?.review);
  const sending = room.pending.some((each) => each.type === "enter");
  const submitted = person.entry?.text === text;
  const quote = (line: number | null) =>
    line !== null && (
      <small>{t("competition.at_line", { line, text: of.split("\n")[line - 1] ?? "" })}</small>
    );
  return (
    <main class="seat">
      <div class="phone-body stack">
        <h1>{t("competition.title")}</h1>
        <details>
          <summary>{t("competition.rules")}</summary>
          <screens.Brief />
        </details>
      </div>
      <nav class="tabs light">
        {(["menus", "typing"] as const).map((each) => (
          <button key={each} aria-pressed={each === mode} onClick={() => setMode(each)}>
            {t(`competition.${each}`)}
          </button>
        ))}
      </nav>
      <div class="phone-body stack">
        {mode === "menus" ? (
          <screens.Builder draft={`${draft}.menus`} write={setBuilt} />
        ) : (
          <label class="field">
            <span>{t("competition.text")}</span>
            <textarea
              rows={7}
              lang="en"
              dir="ltr"
              maxLength={LONGEST_ENTRY}
              value={text}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        )}
        <section class="stack checked" aria-live="polite" aria-busy={!fresh}>
          {checked?.fault && (
            <div class="callout bad" lang="en">
              {quote(checked.fault.line)}
              <p>{checked.fault.cause}</p>
              <Words words={checked.fault.suggestions} />
            </div>
          )}
          {checked?.review?.warnings.map(({ line, text }) => (
            <div key={`${line} ${text}`} class="callout" lang="en">
              {quote(line)}
              <p>{text}</p>
            </div>
          ))}
          {checked?.review && (
            <div class="card stack">
              <h3>{t("competition.understood")}</h3>
              <Words words={checked.review.words} />
              <screens.Expected facts={checked.review.facts} />
            </div>
          )}
        </section>
      </div>
      <Actions screen="entry">
        <p class="muted centred" role="status">
          {sending
            ? t("play.sending")
            : submitted
              ? t("competition.submitted")
              : !fresh
                ? t("competition.checking")
                : checked?.fault
                  ? t("competition.cannot_read")
                  : person.entry && t("competition.changed")}
        </p>
        <div class="two-actions">
          <Button icon="play" disabled={!ready} onClick={() => setTried(text)}>
            {t("competition.try")}
          </Button>
          <Button
            look="primary"
            disabled={!ready || submitted || sending}
            onClick={() => room.send({ type: "enter", person: person.id, text })}
          >
            {t(person.entry && !submitted ? "competition.resubmit" : "competition.submit")}
          </Button>
        </div>
      </Actions>
      {tried === text && (
        <Dialog title={t("competition.try")} close={() => setTried(null)}>
          {checked?.trial && fresh ? (
            <>
              <p>{t("competition.trial", { others: checked.trial.entries - 1 })}</p>
              <Places row={checked.trial.row} entries={checked.trial.entries} screens={screens} />
            </>
          ) : (
            <p>{t("competition.checking")}</p>
          )}
        </Dialog>
      )}
    </main>
  );
}
