"""People's names, codes, entries and answers: kept outside the log, so that they can be erased."""

import secrets
import unicodedata
from collections.abc import Collection, Mapping
from itertools import count

from riskroom.rooms.refusal import Refusal
from riskroom.rooms.survey import ANSWER, Answer

MAX_NAME = 32
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None that is easily misread.
_CODE_LENGTH = 8
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Bengali and emoji are spelt with them.


def clean_text(text: str) -> str:
    """One line, without control or direction characters."""
    words = unicodedata.normalize("NFC", text).split()
    kept = (
        letter
        for letter in " ".join(words)
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def clean_code(typed: str) -> str:
    """A room or rejoin code, however it was typed."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def folded(name: str) -> str:
    """For telling whether two names are the same."""
    return (
        unicodedata.normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, _JOINERS)))
    )


class Directory:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self.names: dict[int, str] = {}
        self.codes: dict[int, str] = {}
        self.entries: dict[int, str] = {}
        self.answers: dict[int, dict[str, Answer]] = {}
        """By person and topic."""
        kinds = {"name": self.names, "code": self.codes, "entry": self.entries}
        for key, text in texts.items():
            kind, person, *topic = key.split("/")
            if topic:
                self.answers.setdefault(int(person), {})[topic[0]] = ANSWER.validate_json(text)
            else:
                kinds[kind][int(person)] = text
        self._by_name = {folded(name): person for person, name in self.names.items()}
        self._by_code = {code: person for person, code in self.codes.items()}
        self.unsaved: dict[str, str | None] = {}
        """Texts to write, or with None to erase."""
        self.erases = False
        """Whether saving them does away with something that a person wrote."""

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

        if free(name):
            return name
        numbers = (f"{name[: MAX_NAME - 5]} {number}" for number in count(2))
        suggestion = next(filter(free, numbers))
        if not numbered:
            raise Refusal("name_taken", name=name, suggestion=suggestion)
        return suggestion

    def set_name(self, person: int, name: str) -> None:
        if person in self.names:
            del self._by_name[folded(self.names[person])]
            self.erases = True
        self.names[person] = self.unsaved[f"name/{person}"] = name
        self._by_name[folded(name)] = person

    def set_entry(self, person: int, text: str) -> None:
        self.entries[person] = self.unsaved[f"entry/{person}"] = text.replace("\0", " ")

    def set_answer(self, person: int, topic: str, answer: Answer | None) -> None:
        given, key = self.answers.setdefault(person, {}), f"answer/{person}/{topic}"
        if old := given.pop(topic, None):
            self.unsaved[key] = None
            self.erases |= bool(old.text) and (answer is None or answer.text != old.text)
        if answer:
            given[topic], self.unsaved[key] = answer, ANSWER.dump_json(answer).decode()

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

    def erase(self, person: int) -> None:
        del self._by_name[folded(self.names.pop(person))]
        del self._by_code[self.codes.pop(person)]
        self.erases = True
        self.entries.pop(person, None)
        self.unsaved |= {f"answer/{person}/{topic}": None for topic in self.answers.pop(person, ())}
        self.unsaved |= dict.fromkeys(f"{kind}/{person}" for kind in ("name", "code", "entry"))
