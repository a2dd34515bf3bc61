"""Editions at the limits of what is allowed."""

from tests.kit.reading import changed

LONG_NAME = "Wasserwirtschaftsamtsgebäude " * 2 + "und Überschwemmungen"
LONG_TEXT = ("Широкие зелёные крыши, ευρύχωροι δρόμοι, and <b>x</b> =1+1 {nb} (\\). " * 7)[:400]


def _lengthen(rows):
    for row in rows:
        row.update(
            {key: text for key, text in (("name", LONG_NAME), ("text", LONG_TEXT)) if key in row}
        )


def wordy_magnitude():
    def change(values):
        values["advanced"] = True
        for name in ("ninth", "tenth"):
            values["goals"].append({"id": name, "name": "", "text": ""})
        for card in values["disasters"]:
            card["at_risk"] += [100] * 6
        for table in [
            "goals",
            "ministers",
            "hazards",
            "nations",
            "drm_groups",
            "drm",
            "disasters",
            "initiatives",
        ]:
            _lengthen(values[table])

    return changed("magnitude", change)


def vast_climecraft():
    """2,000 hexes in one city, and one card with every word that it can hold."""

    def change(values):
        zones = [zone["id"] for zone in values["zones"]]
        values["map"] = {
            f"{row:02}": " ".join(
                f"po:{zones[(row // 3 + column // 4) % len(zones)]}" for column in range(50)
            )
            for row in range(40)
        }
        card = next(card for card in values["interventions"] if card["number"] == 45)
        card.update(number=999, copies=7, combo={})
        values.update(cities=values["cities"][:1], places=[], priorities=[], interventions=[card])
        for table in ("interventions", "events", "characters", "cities", "visions", "zones"):
            _lengthen(values[table][:1])

    return changed("climecraft", change)


ARABIC_NAME = "حماية النظم البيئية"
ARABIC_TEXT = "تحمي غابات المانغروف (Mangrove belt) نحو 120 قريةً من الأمواج، وتمتصّ مياه الأمطار."


def arabic_magnitude():
    def change(values):
        values["drm"][0].update(name=ARABIC_NAME, text=ARABIC_TEXT)
        values["translations"] = {"ar": {"poverty": "الفقر", "earthquake": "زلزال"}}

    return changed("magnitude", change)
