import { useEffect, useState } from "preact/hooks";
import type { Checked } from "../../generated/api";
import { Refused, call } from "../api";
import { phoneKey } from "../keys";

const PAUSE_MS = 500;
const RETRY_MS = 1500;

/** What the server makes of `text`, asked once typing pauses. `fresh` says that it is of this text. */
export function useCheck(code: string, text: string, trial: boolean) {
  const [last, setLast] = useState<{ text: string; checked: Checked }>();
  useEffect(() => {
    let wanted = true;
    const ask = () => {
      const body = { text: text || " ", trial };
      call<Checked>(`rooms/${code}/competition/check`, { key: phoneKey(code), body }).then(
        (checked) => wanted && setLast({ text, checked }),
        (error) => {
          const passing = !(error instanceof Refused) || error.problem.reason === "busy";
          if (wanted && passing) timer = setTimeout(ask, RETRY_MS);
        },
      );
    };
    let timer = setTimeout(ask, trial ? 0 : PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, text, trial]);
  return { checked: last?.checked, of: last?.text ?? "", fresh: last?.text === text };
}
