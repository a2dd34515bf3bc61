import { useState } from "preact/hooks";
import type { Own } from "../../generated/api";
import { t } from "../text";
import { Button } from "../ui/Button";
import { LeagueTables, Places } from "../ui/League";
import { EntryEditor } from "./EntryEditor";
import { PeopleTabs } from "./PeopleTabs";
import type { PhoneProps } from "./Phone";
import { TopBar } from "./TopBar";

/** A phone in a strategy competition. */
export function Competing({ view, game: { competition: screens } }: PhoneProps) {
  const { room, people, competition } = view;
  const [shown, setShown] = useState<number>();
  const person = (people.find(({ id }) => id === shown) ?? people[0]) as Own;
  const league = competition?.league;
  if (!screens) return null;
  return (
    <div class="phone">
      <TopBar view={view} person={person} help={<screens.Brief />} />
      {people.length > 1 && (
        <PeopleTabs people={people} shown={person} show={({ id }) => setShown(id)} />
      )}
      {room.status === "lobby" ? (
        <EntryEditor key={person.id} code={room.code} person={person} screens={screens} />
      ) : !league ? (
        <main class="loading" data-news="">
          {t("competition.running")}
        </main>
      ) : (
        <main class="phone-body stack">
          <section class="card stack" data-news="">
            <h1>{t("competition.yours")}</h1>
            {person.entry?.row ? (
              <Places row={person.entry.row} entries={league.entries} screens={screens} />
            ) : (
              <p>{t(person.entry ? "competition.unreadable" : "competition.no_entry")}</p>
            )}
          </section>
          <LeagueTables league={league} screens={screens} rows={5} explain />
          <Button href="./">{t("join.another")}</Button>
        </main>
      )}
    </div>
  );
}
