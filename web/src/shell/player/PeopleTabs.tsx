import type { Own } from "../../generated/api";

interface Props<Person> {
  people: Person[];
  shown: Person;
  show: (person: Person) => void;
}

/** For the people who share a phone. */
export function PeopleTabs<Person extends Own>({ people, shown, show }: Props<Person>) {
  return (
    <nav class="tabs">
      {people.map((each) => (
        <button key={each.id} aria-pressed={each === shown} onClick={() => show(each)}>
          <bdi>{each.name}</bdi>
        </button>
      ))}
    </nav>
  );
}
