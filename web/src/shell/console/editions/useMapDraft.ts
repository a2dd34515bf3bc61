/** A map that is being made: the server draws it from its file, and then repaints it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { MapEditOrder, MapSurvey, Message, Repainted, Uploaded } from "../../../generated/api";
import { call, persistently } from "../../api";
import type { MapSettings } from "../../games";
import { explainError, translate } from "../../text";
import { notOverruled } from "./guesses";

const RESTING_MS = 250;

export interface MapFile {
  name: string;
  /** In base64. */
  data: string;
}

export interface MapDraft {
  /** With no file, the map that the edition has is only repainted. */
  drawing: MapSettings & { file?: MapFile };
  edits: MapEditOrder[];
}

/** A draft that the server has taken, and what it gave. */
export interface MadeMap extends Repainted {
  draft: MapDraft;
  survey?: MapSurvey;
  /** On how the file was read. */
  read: Message[];
}

interface Drawn extends Pick<MadeMap, "survey" | "read" | "text"> {
  drawing?: MapDraft["drawing"];
  /** The edits that the text has already. */
  has: MapEditOrder[];
}

class Unmade extends Error {
  constructor(readonly said: Message[]) {
    super();
  }
}

/** `text` is the edition, which `earlier` is already in. A change that is refused is taken back. */
export function useMapDraft(
  order: { game: string; text: string; key: string },
  first: MapDraft,
  earlier?: MadeMap,
) {
  const { game, text, key } = order;
  const [history, setHistory] = useState([{ draft: first, run: "" }]);
  const [made, setMade] = useState<MadeMap>();
  const [problems, setProblems] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  const drawn = useRef<Drawn>({
    text,
    drawing: earlier?.draft.drawing,
    survey: earlier?.survey,
    read: earlier?.read ?? [],
    has: earlier?.draft.edits ?? [],
  });
  const draft = history[history.length - 1]?.draft;

  async function ask<Answer extends { said: Message[] }>(path: string, body: object) {
    const answer = await persistently(() => call<Answer>(`editions/${path}`, { key, body }));
    if (answer.said.length) throw new Unmade(answer.said);
    return answer;
  }
  const make = async (wanted: MapDraft): Promise<MadeMap> => {
    const { file, ...settings } = wanted.drawing;
    if (file && drawn.current.drawing !== wanted.drawing) {
      const found = await ask<Uploaded>("upload/map", { game, text, ...file, ...settings });
      const [survey, read] = [found.survey ?? undefined, found.notes];
      drawn.current = { drawing: wanted.drawing, text: found.text, survey, read, has: [] };
    }
    const { has, survey, read, text: plain } = drawn.current;
    const edits = wanted.edits.filter((edit) => !has.includes(edit));
    const found = await ask<Repainted>("repaint", { game, text: plain, edits });
    return { ...found, draft: wanted, survey, read: notOverruled(read, wanted.edits) };
  };
  useEffect(() => {
    if (busy || !draft || made?.draft === draft) return;
    const refuse = (failure: unknown) => {
      setProblems(
        failure instanceof Unmade ? failure.said.map(translate) : [explainError(failure)],
      );
      setHistory((steps) => {
        // Changes before the refused one may never have been sent. They now get their own turn.
        const bad = steps.findIndex((step) => step.draft === draft);
        if (made && bad > 0) return steps.slice(0, bad);
        const good = steps.findIndex((step) => step.draft === made?.draft);
        return good >= 0 ? steps.slice(0, good + 1) : made ? [{ draft: made.draft, run: "" }] : [];
      });
    };
    const send = () => {
      setBusy(true);
      void make(draft)
        .then(setMade, refuse)
        .then(() => setBusy(false));
    };
    const timer = setTimeout(send, made ? RESTING_MS : 0);
    return () => clearTimeout(timer);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- whenever it can next be sent
  }, [busy, draft, made]);

  const go = (steps: typeof history) => {
    setProblems([]);
    setHistory(steps);
  };
  return {
    /** None if the first could not be made. */
    draft,
    made,
    problems,
    setProblems,
    working: draft !== undefined && made?.draft !== draft,
    /** Changes of one `run`, such as a name's letters, are undone together. */
    change(next: MapDraft, run = "") {
      const goesOn = run && history[history.length - 1]?.run === run;
      go([...(goesOn ? history.slice(0, -1) : history), { draft: next, run }]);
    },
    undo: history.length > 1 ? () => go(history.slice(0, -1)) : undefined,
  };
}
