/** Asking the server for something, and saying why if it fails. */

import { useState } from "preact/hooks";
import { explainError } from "../text";

/** As a form's `submit`. */
export function explaining(work: () => Promise<unknown>): () => Promise<string | null> {
  return () => work().then(() => null, explainError);
}

export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<string[]>([]);
  const attempt = (work: () => Promise<unknown>) => {
    setBusy(true);
    setProblems([]);
    void work()
      .catch((failure) => setProblems([explainError(failure)]))
      .then(() => setBusy(false));
  };
  return { busy, problems, setProblems, attempt };
}
