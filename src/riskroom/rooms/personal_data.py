"""Names, ids, pictures, codes, entries, answers and actions: outside the log, and erasable."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import TypeVar

from riskroom.files.ids import Listed
from riskroom.rooms.cleaning import clean_code, clean_text, folded
from riskroom.rooms.early_action import EarlyAction
from riskroom.rooms.entry_history import HISTORY, UNTOUCHED, EntryHistory
from riskroom.rooms.our_plan import PlanTexts
from riskroom.rooms.participant_ids import ParticipantIds
from riskroom.rooms.pictures import Picture, Pictures, from_stored, stored
from riskroom.rooms.refusal import Refusal
from riskroom.rooms.reserved_names import is_reserved
from riskroom.rooms.survey import ANSWER, CONSENT, Answer

K = TypeVar("K")

MAX_NAME = 32
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None that is easily misread.
_CODE_LENGTH = 8


class PersonalData:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self.names: dict[int, str] = {}
        self.pictures = Pictures()
        self.codes: dict[int, str] = {}
        self.entries: dict[int, str] = {}
        self._histories: dict[int, EntryHistory] = {}
        self.answers: dict[int, dict[str, Answer]] = {}
        """By person and topic."""
        self.actions: dict[tuple[int, int], Answer] = {}
        """By team and number. The value is who typed it, until they are erased."""
        self.early = EarlyAction(self._save)
        self.plans = PlanTexts(self._save)
        kinds = {"name": self.names, "code": self.codes, "entry": self.entries}
        kinds |= {"participant": {}, "listed": {}}
        for key, text in sorted(texts.items()):
            kind, owner, *topic = key.split("/")
            if kind == "action":
                self.actions[int(owner), int(topic[0])] = ANSWER.validate_json(text)
            elif kind == "early":
                self.early.read(key, text)
            elif kind == "plan":
                self.plans.read(key, text)
            elif kind == "picture":
                self.pictures.give(int(owner), from_stored(text))
            elif kind == "history":
                self._histories[int(owner)] = HISTORY.validate_json(text)
            elif topic:
                self.answers.setdefault(int(owner), {})[topic[0]] = ANSWER.validate_json(text)
            else:
                kinds[kind][int(owner)] = text
        self.ids = ParticipantIds(kinds["participant"], kinds["listed"])
        self._by_name = {folded(name): person for person, name in self.names.items()}
        self._by_spelling = {name: person for person, name in self.names.items()}
        """Every console view looks up every name, and folding each takes several times as long."""
        self._by_code = {code: person for person, code in self.codes.items()}
        self.unsaved: dict[str, str | None] = {}
        """Texts to write, or with None to erase."""
        self.erases = False
        """Whether saving them does away with something that a person wrote."""
        self._hand_actions_to_teams()
        for person in sorted(self.names.keys() - self.pictures.of.keys()):  # Version 1 had none.
            self.set_picture(person, self.pictures.nearest(None))

    def _save(self, key: str, text: str | None) -> None:
        self.unsaved[key] = text

    def _hand_actions_to_teams(self) -> None:
        """Version 1 kept an action among its writer's answers, with the team as its value."""
        for person, given in self.answers.items():
            for topic in [topic for topic in given if topic.startswith("action.")]:
                old, number = given.pop(topic), int(topic.removeprefix("action."))
                assert isinstance(old.value, int)
                self.unsaved[f"answer/{person}/{topic}"] = None
                if other := self.actions.get((old.value, number)):
                    self.set_action(old.value, number, Answer(text=f"{other.text} {old.text}"))
                else:
                    self.set_action(old.value, number, replace(old, value=person))

    def usable_name(
        self,
        typed: str,
        *,
        numbered: bool = False,
        owner: int | None = None,
        also: Collection[str] = (),
    ) -> str:
        """The cleaned name, if neither the room nor `also` has it; `numbered` makes it so."""
        name = clean_text(typed)
        if not folded(name).strip() or len(name) > MAX_NAME:
            raise Refusal("bad_name", most=MAX_NAME)
        others = set(map(folded, also))

        def free(candidate: str) -> bool:
            key = folded(candidate)
            return self._by_name.get(key, owner) == owner and key not in others

        reserved = is_reserved(name) and (owner is None or name != self.names[owner])
        if reserved and not numbered:
            raise Refusal("name_reserved", name=name)
        if free(name) and not reserved:
            return name
        numbers = (f"{name[: MAX_NAME - 5]} {number}" for number in count(2))
        suggestion = next(filter(free, numbers))
        if not numbered:
            raise Refusal("name_taken", name=name, suggestion=suggestion)
        return suggestion

    def set_name(self, person: int, name: str, wanted: Picture | None = None) -> None:
        """A newcomer gets a picture too, as near as may be to the one `wanted`."""
        if person in self.names:
            self._release_name(self.names[person])
            self.erases = True
        else:
            self.set_picture(person, self.pictures.nearest(wanted))
        self.names[person] = self.unsaved[f"name/{person}"] = name
        self._by_name[folded(name)] = self._by_spelling[name] = person

    def _release_name(self, name: str) -> None:
        del self._by_name[folded(name)], self._by_spelling[name]

    def set_picture(self, person: int, picture: Picture) -> None:
        self.pictures.give(person, picture)
        self.unsaved[f"picture/{person}"] = stored(picture)

    def pictures_of(self, names: Iterable[str]) -> dict[str, Picture]:
        """By name. An erased person's empty name has none."""
        people, pictures = self._by_spelling, self.pictures.of
        return {name: pictures[people[name]] for name in names if name in people}

    def set_participant(self, person: int, participant: str) -> None:
        self.erases |= bool(self.ids.of(person))
        self.unsaved |= self.ids.give(person, participant)

    def set_class_list(self, people: Sequence[Listed]) -> None:
        self.erases |= bool(self.ids.class_list.rows)
        self.unsaved |= self.ids.replace_list(people)

    def set_entry(self, person: int, text: str) -> None:
        self.entries[person] = self.unsaved[f"entry/{person}"] = text.replace("\0", " ")

    def history(self, person: int) -> EntryHistory:
        return self._histories.get(person, UNTOUCHED)

    def set_history(self, person: int, history: EntryHistory) -> None:
        if history != self.history(person):
            self._histories[person] = history
            self.unsaved[f"history/{person}"] = HISTORY.dump_json(history).decode()

    def sent(self, person: int) -> str:
        """Their own latest entry, whatever the organiser made of it."""
        sent = self.history(person).sent
        return self.entries[person] if sent is None else sent

    def set_answer(self, person: int, topic: str, answer: Answer | None) -> None:
        self._set(self.answers.setdefault(person, {}), topic, f"answer/{person}/{topic}", answer)

    def set_action(self, team: int, number: int, action: Answer | None) -> None:
        self._set(self.actions, (team, number), f"action/{team}/{number}", action)

    def consent_of(self, person: int) -> bool | None:
        given = self.answers.get(person, {}).get(CONSENT)
        return None if given is None else bool(given.value)

    def _set(self, given: dict[K, Answer], place: K, key: str, answer: Answer | None) -> None:
        if old := given.pop(place, None):
            self.unsaved[key] = None
            self.erases |= bool(old.text) and (answer is None or answer.text != old.text)
        if answer:
            given[place], self.unsaved[key] = answer, ANSWER.dump_json(answer).decode()

    def issue_code(self, person: int) -> None:
        code = ""
        while not code or code in self._by_code:
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self._by_code.pop(self.codes.get(person, ""), None)
        self.codes[person] = self.unsaved[f"code/{person}"] = code
        self._by_code[code] = person

    def owner_of(self, typed: str) -> int:
        person = self._by_code.get(clean_code(typed))
        if person is None:
            raise Refusal("bad_rejoin_code")
        return person

    def erase(self, person: int, *, keep_listed: bool = False) -> None:
        self.unsaved |= self.ids.take_from(person, keep_listed=keep_listed)
        self._release_name(self.names.pop(person))
        del self._by_code[self.codes.pop(person)]
        self.erases = True
        self.pictures.take_from(person)
        self.early.set_vote(person, None)
        self.entries.pop(person, None)
        if self._histories.pop(person, None):
            self.unsaved[f"history/{person}"] = None
        for (team, number), action in list(self.actions.items()):
            if action.value == person:
                self.set_action(team, number, replace(action, value=None))
        self.unsaved |= {f"answer/{person}/{topic}": None for topic in self.answers.pop(person, ())}
        self.unsaved |= dict.fromkeys(
            f"{kind}/{person}" for kind in ("name", "picture", "code", "entry")
        )
