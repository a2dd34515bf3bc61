"""The standard label and colour of each Local Climate Zone class, from 1 to 17."""

_COLOURS = (
    "#8c0000", "#d10000", "#ff0000", "#bf4d00", "#ff6600",
    "#ff9955", "#faee05", "#bcbcbc", "#ffccaa", "#555555",
    "#006a00", "#00aa00", "#648525", "#b9db79", "#000000", "#fbf7ae", "#6a6aff",
)  # fmt: skip


def class_label(lcz: int) -> str:
    return str(lcz) if lcz <= 10 else "ABCDEFG"[lcz - 11]


def class_colour(lcz: int) -> str:
    return _COLOURS[lcz - 1]
