import { useCallback, useEffect, useState } from "preact/hooks";
import type { Shelf } from "../../../generated/api";
import { call, persistently, request } from "../../api";
import { useStored } from "../../hooks";
import { t, translate } from "../../text";
import { useAttempt } from "../attempts";
import { upload } from "./upload";

export interface Edition {
  game: string;
  name: string;
  text: string;
  /** A draft is kept by this browser alone. */
  from: "standard" | "example" | "saved" | "draft";
}

export type Editions = ReturnType<typeof useEditions>;

export function titleOf({ game, name, from }: Omit<Edition, "text">): string {
  if (from === "standard") return t("console.edition.standard");
  return from === "example" ? t(`${game}.console.example.${name}.title`) : name;
}

function query(values: Record<string, string>): string {
  return new URLSearchParams(values).toString();
}

/** A game's editions, and which is chosen. An upload for another game calls `turnTo`. */
export function useEditions(game: string, key: string, turnTo: (game: string) => void) {
  const [shelves, setShelves] = useState<Record<string, Shelf>>({});
  const [choices, setChoices] = useState<Record<string, Edition | undefined>>({});
  const [allDrafts, setDrafts] = useStored<Edition[]>("drafts", []);
  const [editing, setEditing] = useState<Edition>();
  const [atPlace, setAtPlace] = useState(false);
  const { busy, problems, setProblems, attempt } = useAttempt();
  const [shelf, chosen] = [shelves[game], choices[game]];
  const drafts = allDrafts.filter((draft) => draft.game === game);

  const refresh = useCallback(async () => {
    const found = await persistently(() => call<Shelf>(`editions?${query({ game })}`, { key }));
    setShelves((others) => ({ ...others, [game]: found }));
  }, [game, key]);
  useEffect(() => {
    setProblems([]);
    void refresh();
  }, [refresh, setProblems]);

  const choose = (edition?: Edition) =>
    setChoices((others) => ({ ...others, [edition?.game ?? game]: edition }));
  const fetchText = async (from: Edition["from"], name: string): Promise<Edition> => {
    const path =
      from === "saved"
        ? `saved?${query({ game, name })}`
        : `built-in?${query(from === "example" ? { game, example: name } : { game })}`;
    return { game, name, from, text: await call<string>(`editions/${path}`, { key }) };
  };
  const without = (old?: Edition) =>
    allDrafts.filter(
      (draft) => !(old?.from === "draft" && draft.game === old.game && draft.name === old.name),
    );
  /** Chooses a draft, in place of `old` if that is one. It replaces no other. */
  const keep = (edition: Omit<Edition, "from">, old?: Edition) => {
    const others = without(old);
    let name = edition.name;
    const taken = (draft: Edition) => draft.game === edition.game && draft.name === name;
    for (let copy = 2; others.some(taken); copy++) name = `${edition.name.slice(0, 74)} ${copy}`;
    const draft: Edition = { ...edition, name, from: "draft" };
    setDrafts([...others, draft]);
    choose(draft);
  };

  /** Any edition, without choosing it. For the standard one there is none. */
  const fetch = ({ from, name }: Omit<Edition, "text">, take: (edition?: Edition) => void) => {
    setProblems([]);
    if (from === "standard") take();
    else if (from === "draft") take(drafts.find((draft) => draft.name === name));
    else attempt(async () => take(await fetchText(from, name)));
  };
  const named = (from: Edition["from"]) => (name: string) => ({ game, name, from });
  const standard = named("standard")("");

  return {
    game,
    standard,
    listed: [
      standard,
      ...(shelf?.examples ?? []).map(named("example")),
      ...(shelf?.saved ?? []).map(named("saved")),
      ...drafts,
    ],
    fetch,
    shelf,
    drafts,
    chosen,
    editing,
    busy,
    problems,
    pick: (from: Edition["from"], name: string) => fetch({ game, name, from }, choose),
    /** Does something with the chosen edition, even if that is the standard one. */
    withText(use: (edition: Edition) => void) {
      attempt(async () => use(chosen ?? (await fetchText("standard", game))));
    },
    /** Whether the editor was opened for a real place's record. */
    atPlace,
    edit(edition: Edition | undefined, forPlace = false) {
      setEditing(edition);
      setAtPlace(forPlace);
    },
    keep,
    async save(edition: Omit<Edition, "from">, old: Edition) {
      const name = await call<string>("editions/saved", { key, body: edition });
      await refresh();
      setDrafts(without(old));
      choose({ ...edition, name, from: "saved" });
    },
    remove(edition: Edition) {
      attempt(async () => {
        if (edition.from === "saved") {
          const path = `editions/saved?${query({ game, name: edition.name })}`;
          await request(path, { key, method: "DELETE" });
          await refresh();
        }
        setDrafts(without(edition));
        choose();
      });
    },
    take(file: File) {
      attempt(async () => {
        const found = await upload("edition", file, { game }, shelf, key);
        setProblems(found.said.map(translate));
        if (found.said.length) return;
        const name = file.name.replace(/\.toml$/i, "").slice(0, 80) || t("console.edition.mine");
        keep({ game: found.game, name, text: found.text });
        turnTo(found.game);
      });
    },
  };
}
