"""The short debrief of Magnitude."""

from collections.abc import Iterator, Sequence

from riskroom.authoring.insights import MessageGroup, Played, Slide
from riskroom.authoring.kit_faces import STAR
from riskroom.authoring.pictures import Heap, Ink, Piece, card, heaps
from riskroom.games.magnitude.art import WARNING, drawing
from riskroom.games.magnitude.insights.study import Study

_SHIELD, _CRACKED = drawing("shield"), drawing("earthquake")
_GOAL, _SAVED = card(STAR, "#0b6e78"), card(STAR, "#256b3d")
_LOST, _DRM = card(_CRACKED, "#b23a22"), card(_SHIELD, "#1f6fa8")
_COIN: Piece = (
    Ink("M12 1a11 11 0 100 22 11 11 0 000-22z", "#f4b942", "#a87408", 1.2),
    Ink("M12 4a8 8 0 100 16 8 8 0 000-16z", stroke="#d99a1c"),
)

_word, _short = MessageGroup("magnitude").say, MessageGroup("magnitude").short


def short(tables: Sequence[Played[Study]]) -> Iterator[Slide]:
    studies = [table.study for table in tables]
    yield _built(studies)
    if any(study.hits for study in studies):
        yield _struck(studies)
    yield _shields(studies)
    if any(study.first_drm and study.setbacks for study in studies):
        yield _timing(studies)
    if any(each.price for study in studies for each in study.spending):
        yield _money(studies)


def _built(studies: Sequence[Study]) -> Slide:
    held, lost = sum(each.nation.cards for each in studies), sum(each.lost for each in studies)
    picture = heaps(
        [Heap(_word("heap.held"), _GOAL, held), Heap(_word("measure.cards_lost"), _LOST, lost)]
    )
    return _short("built", "happened", picture, built=held + lost, lost=lost)


def _struck(studies: Sequence[Study]) -> Slide:
    turned = sum(len(study.nation.strikes) for study in studies)
    hits = sum(study.hits for study in studies)
    setbacks = sum(len(study.setbacks) for study in studies)
    picture = heaps(
        [
            Heap(_word("heap.missed"), card(WARNING, "#718188"), turned - hits),
            Heap(_word("heap.harmless"), card(WARNING, "#9a6a00"), hits - setbacks),
            Heap(_word("heap.harmful"), _LOST, setbacks),
        ]
    )
    return _short("struck", "happened", picture, hits=hits, setbacks=setbacks)


def _shields(studies: Sequence[Study]) -> Slide:
    drm = sum(len(study.nation.drm) for study in studies)
    saved, lost = sum(each.saved for each in studies), sum(each.lost for each in studies)
    picture = heaps(
        [
            Heap(_word("measure.drm"), _DRM, drm),
            Heap(_word("heap.saved"), _SAVED, saved),
            Heap(_word("measure.cards_lost"), _LOST, lost),
        ]
    )
    return _short("shields", "why", picture, drm=drm, saved=saved)


def _timing(studies: Sequence[Study]) -> Slide:
    """Of the nations that lost cards. A year's purchases come before its disaster."""
    in_time = [
        each.year <= study.setbacks[0]
        for study in studies
        for each in study.spending
        if each.on_drm and study.setbacks
    ]
    before, after = in_time.count(True), in_time.count(False)
    picture = heaps(
        [Heap(_word("heap.before"), _DRM, before), Heap(_word("heap.after"), _DRM, after)]
    )
    everyone = all(study.setbacks for study in studies)
    return _short("timing", "why", picture, before=before, after=after, everyone=everyone)


def _money(studies: Sequence[Study]) -> Slide:
    goals, drm = (sum(study.spent(on_drm=each) for study in studies) for each in (False, True))
    picture = heaps(
        [
            Heap(_word("chart.on_goals"), (*_COIN, Ink(STAR, "#0b6e78", scale=0.6)), goals),
            Heap(_word("chart.on_drm"), (*_COIN, Ink(_SHIELD, "#1f6fa8", scale=0.55)), drm),
        ]
    )
    return _short("money", "work", picture, goals=goals, drm=drm)
