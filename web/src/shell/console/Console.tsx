import { useEffect, useState } from "preact/hooks";
import { roomInAddress } from "../keys";
import { Home } from "./Home";
import { RoomConsole } from "./RoomConsole";

export interface PageProps {
  consoleKey: string;
  /** Go to a room, or with "" to the list of rooms. */
  go: (code: string) => void;
}

export function Console({ consoleKey }: { consoleKey: string }) {
  const [code, setCode] = useState(roomInAddress);
  useEffect(() => {
    const follow = () => setCode(roomInAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const go = (next: string) => {
    history.pushState(null, "", next ? `console?room=${next}` : "console");
    setCode(next);
    scrollTo(0, 0);
  };
  return code ? (
    <RoomConsole key={code} code={code} consoleKey={consoleKey} go={go} />
  ) : (
    <Home consoleKey={consoleKey} go={go} />
  );
}
