"""The screens' drawings, on a 24 by 24 grid, and their colours."""

from riskroom.authoring.kit_faces import STAR

_DRAWINGS = {
    "money": "M12 3a9 9 0 100 18 9 9 0 000-18zm0 4a5 5 0 100 10 5 5 0 000-10z",
    "materials": "M3 6h18v13H3zm0 6.5h18M9 6v6.5M15 12.5V19",
    "energy": "M14 2L5 14h6l-1 8 9-12h-6z",
    "neutrality": (
        "M7 16a4.5 4.5 0 01-.5-9 6 6 0 0111.3 1.5A3.8 3.8 0 0117.5 16M12 11v10m-3-3l3 3 3-3"
    ),
    "adaptation": "M2 12a10 9 0 0120 0zm10 0v7a2.2 2.2 0 01-4.4 0",
    "environmental": "M5 19Q2 5 21 3q0 18-16 16zm-2 2L14 10",
    "social": ("M8 5a3 3 0 100 6 3 3 0 000-6zM2 20q0-6 6-6t6 6m2-15a3 3 0 010 6m1 3q5 1 5 6"),
    "economic": "M2 18l7-7 4 4 8-9m-6 0h6v6",
    "type.general": "M6 3h9l4 4v14H6zm3 8h7m-7 4h7",
    "type.green": "M12 22v-9m0 4l3-3M8 17a5 5 0 01-2-9 6 6 0 0112 0 5 5 0 01-2 9",
    "type.blue": "M12 2q7 9 7 13a7 7 0 01-14 0q0-4 7-13z",
    "type.energy": "M14 2L5 14h6l-1 8 9-12h-6z",
    "type.grey": "M3 21h18M5 21V4h9v17m0-11h5v11M8 8h3m-3 4h3m-3 4h3",
    "type.social": "M12 21Q2 14 3 8c1-5 7-5 9-1 2-4 8-4 9 1q1 6-9 13z",
    "green_blue": "M7 14Q5 4 18 3q0 12-11 11zm-1 1l6-6M2 20q2.5-2.5 5 0t5 0 5 0 5 0",
    "fifteen_minute": "M12 3a9 9 0 100 18 9 9 0 000-18zm0 3v6h6",
    "zero_carbon": ("M7 16a4.5 4.5 0 01-.5-9 6 6 0 0111.3 1.5A3.8 3.8 0 0117.5 16H7zM4 20L20 3"),
    "circular": "M4 11a8 8 0 0114-4m0-4v4h-4m6 6a8 8 0 01-14 4m0 4v-4h4",
    "warning": "M12 3l10 18H2zm0 7v5m0 3h.1",
    "sun": (
        "M12 8a4 4 0 100 8 4 4 0 000-8zm0-6v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10l2 2M5 19l2-2"
        "M17 7l2-2"
    ),
    "rain": (
        "M7 16a4.5 4.5 0 01-.5-9 6 6 0 0111.3 1.5A3.8 3.8 0 0117.5 16M9 14l-2 7m6-7l-2 7m5-4l-1 4"
    ),
    "wave": "M2 17C5 15 5 4 14 4q5 0 6 5-5-2-6 2t8 6M2 21.5q2.5-2.5 5 0t5 0 5 0 5 0",
    "flood": (
        "M4 9l8-6 8 6M6 8v5m12-5v5M2 16q2.5-2.5 5 0t5 0 5 0 5 0M2 21q2.5-2.5 5 0t5 0 5 0 5 0"
    ),
    "drought": ("M12 3a4 4 0 100 8 4 4 0 000-8zM4 7h1m14 0h1M2 15h20M7 15l2 3-2 4m9-7l-2 3 3 4"),
    "virus": (
        "M12 6a6 6 0 100 12 6 6 0 000-12zm0 0V2m-2 0h4m-2 16v4m-2 0h4M6 12H2m0-2v4m16-2h4m0-2"
        "v4M10 10h.1m3.9 3h.1"
    ),
    "factory": "M2 21V11l5 3v-3l5 3v-3l4 3V7h4v14zM18 4q0-2 3-2",
    "job": "M3 8h18v12H3zm6 0V5h6v3M3 13h7m4 0h7m-9-1v3",
    "basket": "M2 10h20l-3 10H5zm5 0l3-7m7 7l-3-7m-5 11v3m6-3v3",
    "debt": "M3 9l9-6 9 6zm2 3v6m4.7-6v6m4.6-6v6m4.7-6v6M3 21h18",
    "scales": "M12 3v17m-4 0h8M5 4l14 4M5 4l-3 7q3 3 6 0zm14 4l-3 7q3 3 6 0z",
    "smog": (
        "M7 16a4.5 4.5 0 01-.5-9 6 6 0 0111.3 1.5A3.8 3.8 0 0117.5 16H7zM3 19h11m3 0h4M7 22h12"
    ),
    "bulb": "M9 18v-3a6.5 6.5 0 116 0v3zm1 3h4",
    "turbine": "M12 22V10m0 0V2m0 8l7 4m-7-4l-7 4m4 8h6",
}

PERSON = "M12 3a4 4 0 100 8 4 4 0 000-8zM4 21q0-7 8-7t8 7z"
TYPE_COLOURS = {
    "general": "#7a5a2e",
    "green": "#26803a",
    "blue": "#1668b8",
    "energy": "#9a6a00",
    "grey": "#55636b",
    "social": "#a8327c",
}
SCORE_COLOURS = {
    "neutrality": "#4b4fb5",
    "adaptation": "#0b6e9e",
    "environmental": "#256b3d",
    "social": "#a3305f",
    "economic": "#86600a",
}
RESOURCE_COLOURS = {"money": "#ffe08a", "materials": "#f6c3ab", "energy": "#bfe9f5"}


def drawing(name: str) -> str:
    """An edition's own get a star."""
    return _DRAWINGS.get(name, STAR)


def _blocks(width: float, height: float, *lefts: float) -> str:
    return "".join(f"M{x} 18v-{height}h{width}v{height}z" for x in lefts)


def _houses(*lefts: float) -> str:
    return "".join(f"M{x} 18v-4l3-3 3 3v4z" for x in lefts)


def _trees(*middles: float) -> str:
    return "".join(f"M{x - 0.5} 18v-3h-3l3.5-9 3.5 9h-3v3z" for x in middles)


def _tufts(y: float, *middles: float) -> str:
    return "".join(f"M{x - 1} {y}l-2-4 2.4 1.6.6-3 .6 3 2.4-1.6-2 4z" for x in middles)


def _swell(x: float, y: float) -> str:
    return f"M{x} {y}q3-4 6-1t7-1q-3 5-7 2.5t-6-.5z"


SILHOUETTES = {
    1: _blocks(4, 13, 3, 18) + _blocks(4, 17, 8) + _blocks(4, 15, 13),
    2: _blocks(5.3, 9, 3, 15.7) + _blocks(5.3, 11, 9.35),
    3: _houses(2.3, 9, 15.7),
    4: _blocks(4, 16, 5) + _blocks(4, 13, 15),
    5: _blocks(6, 9, 3.5, 14.5),
    6: _houses(3.5, 14.5),
    7: _blocks(4, 4, 2.5, 7.5, 12.5, 17.5),
    8: "M2 18v-6l10-2 10 2v6h-4v-3h-4v3z",
    9: _houses(9),
    10: "M3 18v-7l4 2v-2l4 2v-2l4 2V3h3v10h3v5z",
    11: _trees(5.5, 12, 18.5),
    12: _trees(6.5, 17.5),
    13: "M3 17a3.5 3.5 0 017 0zm11-3a3.5 3.5 0 017 0z",
    14: _tufts(18, 6, 18) + _tufts(13, 12),
    15: "M1 18L9 4l4 7 3-4 7 11z",
    16: "M2 16q6-8 12 0zm10-4q5-6 10 0z",
    17: _swell(3, 11) + _swell(8, 17),
}
"""For each Local Climate Zone class."""
