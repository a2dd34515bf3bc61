/** Choosing a file of measurements, answering what it leaves open, and picking its columns. */

import { useRef, useState } from "preact/hooks";
import type { SeriesAsked, SeriesLook, SeriesWanted } from "../../../generated/api";
import { call } from "../../api";
import { explainError, t, translate } from "../../text";
import { Select } from "../Select";
import { FileButton, Problems } from "../editions/parts";
import { base64, tooLarge } from "../files";

const MEGABYTES = 20;

export interface ReadSeries {
  /** All that the server needs to read it the same way again. It keeps no copy. */
  file: Required<Pick<SeriesWanted, "name" | "data" | "answers">>;
  /** For each column wanted, in order. An optional one that was left out is undefined. */
  columns: (SeriesLook["columns"][number] | undefined)[];
  look: SeriesLook;
}

interface Props {
  consoleKey: string;
  /** The button's. */
  label: string;
  wanted: { label: string; optional?: boolean }[];
  /** The file must have dates, and `look` then has the first column's years and outline. */
  dated?: boolean;
  /** Called with undefined whenever something is still open. */
  take: (series: ReadSeries | undefined) => void;
}

interface Reading {
  file: ReadSeries["file"];
  picked: string[];
  /** Answered questions stay, so that a slip can be put right. */
  asked: SeriesAsked[];
  look?: SeriesLook;
}

export function SeriesUpload({ consoleKey: key, label, wanted, dated = false, take }: Props) {
  const [reading, setReading] = useState<Reading>();
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const latest = useRef(0);

  async function read({ file, picked, asked }: Reading, turn: number) {
    const body: SeriesWanted = { ...file, columns: picked.filter(Boolean), dated };
    const look = await call<SeriesLook>("series", { key, body });
    if (turn !== latest.current) return;
    const lone = look.columns.length === 1 && look.columns[0];
    const headings = wanted.map(({ optional }, at) =>
      lone && !optional ? lone.heading : (picked[at] ?? ""),
    );
    const { question } = look;
    const others = asked.filter(({ topic }) => topic !== question?.topic);
    setReading({ file, picked: headings, asked: question ? [...others, question] : asked, look });
    if (look.problem) setProblem(`${file.name}: ${translate(look.problem)}`);
    else if (!question && wanted.every(({ optional }, at) => optional || headings[at])) {
      const columns = headings.map((each) => look.columns.find(({ heading }) => heading === each));
      take({ file, columns, look });
    }
  }
  const attempt = (next: () => Promise<Reading>) => {
    const turn = ++latest.current;
    take(undefined);
    setProblem("");
    setBusy(true);
    void next()
      .then((found) => {
        setReading(found);
        return read(found, turn);
      })
      .catch((failure) => setProblem(explainError(failure)))
      .then(() => turn === latest.current && setBusy(false));
  };
  const open = (chosen: File) => {
    const { name } = chosen;
    const refusal = tooLarge(chosen, MEGABYTES);
    if (refusal) return setProblem(translate(refusal));
    attempt(async () => ({
      file: { name, data: await base64(chosen), answers: {} },
      picked: [],
      asked: [],
    }));
  };
  /** Later questions and the columns may depend on an answer, so they are asked again. */
  const answer = ({ file, asked, picked }: Reading, at: number, value: string) => {
    const kept = asked.slice(0, at + 1);
    const given = kept.map(({ topic }, place) => [topic, place < at ? file.answers[topic] : value]);
    const answers = Object.fromEntries(given.map(([topic = "", said = ""]) => [topic, said]));
    const same = kept[at]?.topic === "decimal" || kept[at]?.topic === "date_order";
    attempt(() =>
      Promise.resolve({ file: { ...file, answers }, asked: kept, picked: same ? picked : [] }),
    );
  };
  const pick = (from: Reading, at: number, heading: string) => {
    const picked = wanted.map((_, place) => (place === at ? heading : (from.picked[place] ?? "")));
    attempt(() => Promise.resolve({ ...from, picked }));
  };

  const columns = reading?.look?.columns ?? [];
  return (
    <div class="stack">
      <div class="row">
        <FileButton
          label={label}
          accept=".csv,.tsv,.txt,.rdb,.dat,.xlsx,.ods,.xls"
          disabled={busy}
          take={open}
        />
        <span class="muted" role="status" dir="auto">
          {busy ? t("console.series.reading") : reading?.file.name}
        </span>
      </div>
      {reading?.asked.map(({ topic, text, choices }, at) => (
        <Menu
          key={topic}
          label={translate(text)}
          value={reading.file.answers[topic] ?? ""}
          set={(value) => answer(reading, at, value)}
          options={choices.map(([value, title]) => [value, translate(title)])}
        />
      ))}
      {reading &&
        columns.length > 1 &&
        wanted.map(({ label, optional }, at) => (
          <Menu
            key={label}
            label={label}
            optional={optional}
            value={reading.picked[at] ?? ""}
            set={(heading) => pick(reading, at, heading)}
            options={columns.map(({ heading, name, unit }) => [
              heading,
              heading.includes(name) ? heading : `${name} (${unit}): ${heading}`,
            ])}
          />
        ))}
      <Problems problems={problem ? [problem] : []} />
      {reading?.look && reading.look.notes.length > 0 && (
        <p class="muted">{reading.look.notes.map(translate).join(" ")}</p>
      )}
    </div>
  );
}

interface MenuProps {
  label: string;
  value: string;
  set: (value: string) => void;
  options: [string, string][];
  optional?: boolean;
}

function Menu({ label, value, set, options, optional }: MenuProps) {
  return (
    <Select
      {...{ label, value, set }}
      options={[
        {
          value: "",
          title: t(optional ? "console.series.none" : "console.series.choose"),
          disabled: !optional,
        },
        ...options.map(([value, title]) => ({ value, title })),
      ]}
    />
  );
}
