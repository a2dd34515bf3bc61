"""Series as agencies publish them and as people keep them. The layouts are real, the values not."""

import io
from calendar import monthrange
from datetime import date, datetime, timedelta

import numpy as np
import openpyxl
import pytest

from riskroom.files.faults import BadFile
from riskroom.files.series import MAX_ROWS, BadSeries, UnclearSeries, read_series, yearly

DAYS = [date(2019, 12, 30) + timedelta(day) for day in range(20)]
VALUES = [1200.5 + 10 * day for day in range(20)]


def read(text, **answers):
    return read_series("gauge.csv", text.encode(), answers)


def sheet(top, row, days=DAYS):
    return top + "\n" + "\n".join(row(day, 1200.5 + 10 * at) for at, day in enumerate(days))


def comma(number):
    return f"{number:,}".replace(",", " ").replace(".", ",")


POWER = """-BEGIN HEADER-
NASA/POWER Source Native Resolution Daily Data
Dates (month/day/year): 12/30/2019 through 01/18/2020 in LST
Location: latitude  24.86   longitude 92.35
parameter(s):
PRECTOTCORR     MERRA-2 Precipitation Corrected (mm/day)
-END HEADER-
"""
LAYOUTS = {
    "open-meteo": (
        "latitude,longitude,elevation,timezone\n24.6,91.8,NaN,GMT\n\ntime,flow (m³/s)",
        lambda day, value: f"{day},{value}",
        "m³/s",
    ),
    "usgs": (
        "#  peak_dt   Date of peak, 2020\n"
        * 90
        + "#    USGS 01594440 PATUXENT RIVER NEAR BOWIE, MD\n#\n"
        "agency_cd\tsite_no\tdatetime\t68_00060_00003\t68_00060_00003_cd\n5s\t15s\t20d\t14n\t10s",
        lambda day, value: f"USGS\t01594440\t{day}\t{value}\tA",
        "ft³/s",
    ),
    "noaa": (
        '"STATION","NAME","LATITUDE","DATE","PRCP","PRCP_ATTRIBUTES"',
        lambda day, value: f'"USW00025333","SITKA, AK US","57.04","{day}","{value}",",,W,2400"',
        "",
    ),
    "power": (
        POWER + "YEAR,MO,DY,PRECTOTCORR",
        lambda day, value: f"{day.year},{day.month},{day.day},{value}",
        "mm/day",
    ),
    "power by day of year": (
        POWER + "YEAR,DOY,PRECTOTCORR",
        lambda day, value: f"{day:%Y,%j},{value}",
        "mm/day",
    ),
    "french": (
        "Relevés du Niger;\nStation :;1321500127\n;\nDate;Débit\n;m3/s",
        lambda day, value: f"{day:%d/%m/%Y};{comma(value)}\n;",
        "m3/s",
    ),
    "american": ("Date,Flow in cfs", lambda day, value: f'{day:%m/%d/%y},"{value:,}"', "cfs"),
    "words": ("When\tLevel [cm]", lambda day, value: f"{day:%A, %B %d, %Y}\t{value}", "cm"),
    "short words": ("Date,rain_mm", lambda day, value: f"{day:%d-%b-%y},{value} mm", "mm"),
    "zoned": ("time,x", lambda day, value: f"{day}T00:00:00+06:00,{value}", ""),
    "spaces": ("DATE   Q", lambda day, value: f"{day:%Y%m%d}   {value}", ""),
    "serial": ("Date,Q", lambda day, value: f"{(day - date(1899, 12, 30)).days},{value}", ""),
    "no headings": ("", lambda day, value: f"{day:%d.%m.%Y};{comma(value)}", ""),
    "arabic": (
        "التاريخ,المنسوب (سم)",
        lambda day, value: f"{day:%Y/%m/%d},{value}".translate(
            str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩\u066b")
        ),
        "سم",
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("ending", ["", "\nSource: the water board"])
def test_each_layout_gives_the_same_days_and_values(layout, ending):
    top, row, unit = LAYOUTS[layout]
    series = read(sheet(top, row) + ending)
    assert (series.dates.tolist(), series.step) == (DAYS, "day")
    assert (series.column().values.tolist(), series.column().unit) == (VALUES, unit)


def test_a_station_is_named_if_the_file_names_it():
    assert read(sheet(*LAYOUTS["usgs"][:2])).place == "PATUXENT RIVER NEAR BOWIE, MD"
    assert read(sheet(*LAYOUTS["noaa"][:2])).place == "SITKA, AK US"


def test_a_workbook_with_a_cover_and_its_newest_row_first():
    book = openpyxl.Workbook()
    book.active.append(["Kept by the district since", 1998])
    tab = book.create_sheet("Readings")
    for row in (["Gauge book"], [], ["Date", "Level (m)"]):
        tab.append(row)
    for day, value in reversed(list(zip(DAYS, VALUES, strict=True))):
        tab.append([datetime(day.year, day.month, day.day), value])
    book.save(file := io.BytesIO())
    series = read_series("gauge.xlsx", file.getvalue())
    assert (series.dates.tolist(), series.column("level").values.tolist()) == (DAYS, VALUES)
    assert series.rows[0] == 23


MONTHS = "JAN,FEB,MAR,APR,MAY,JUN,JUL,AUG,SEP,OCT,NOV,DEC"


@pytest.mark.parametrize(
    "text",
    [
        f"Year,{MONTHS},Total\n2001,{'1,' * 11}7,18\n2002,{'2,' * 11}-999,22",
        "Mes;2001;2002\n"
        + "".join(
            f"{month};1;2\n"
            for month in [
                "ene",
                "feb",
                "mar",
                "abr",
                "may",
                "jun",
                "jul",
                "ago",
                "sept",
                "oct",
                "nov",
            ]
        )
        + "dic;7;\n",
        *(
            "Month,Rain\n"
            + "".join(
                f"{date(2001 + at // 12, at % 12 + 1, 1):{form}},{value}\n"
                for at, value in enumerate([1] * 11 + [7] + [2] * 11)
            )
            for form in ("%Y-%m", "%b-%y", "%m/%Y", "%Y%m", "%B %Y")
        ),
    ],
)
def test_months_down_the_side_or_along_the_top(text):
    series = read(text)
    years = [(each.year, each.highest, each.whole) for each in yearly(series, series.column())]
    assert (series.step, years) == ("month", [(2001, 7, True), (2002, 2, False)])


def test_days_along_the_top_with_each_year_written_once():
    top = "Rain at Tamale (mm)\nYear,Month," + ",".join(map(str, range(1, 32)))
    rows = [
        f"{year if month == 1 else ''},{month}" + f",{year - 2000}" * monthrange(year, month)[1]
        for year in (2001, 2002)
        for month in range(1, 13)
    ]
    series = read("\n".join([top, *rows]))
    assert series.column().values.tolist() == [1] * 365 + [2] * 365
    assert (series.step, series.column().unit, series.notes) == ("day", "mm", ())


def test_a_short_table_under_a_long_header():
    series = read(f"{POWER}PARAMETER,YEAR,{MONTHS},ANN\nPRECTOTCORR,2001{',3' * 12},36")
    assert (series.column().unit, series.column().values.tolist()) == ("mm/day", [3] * 12)


def test_yearly_peaks_keep_to_their_water_years():
    series = read("Date,Peak\n2003-02-23,69\n2003-12-12,57\n2005-04-03,52\n2006-00-00,127")
    years = [(each.year, each.highest) for each in yearly(series, series.column())]
    assert years == [(2003, 69), (2004, 57), (2005, 52), (2006, 127)]


@pytest.mark.parametrize(
    "text",
    [
        "Year,Q\n2001-01-01,5\n2002-01-01,6",
        "Year,Date of peak,Q\n2001,Jul-12,5\n2002,Aug-03,6",
        "Season,Q\n2001/02,5\n2002/03,6",
        "2001 5\n2002 6",
    ],
)
def test_a_row_for_each_year(text):
    series = read(text)
    assert (series.years.tolist(), series.column().values.tolist()) == ([2001, 2002], [5, 6])


@pytest.mark.parametrize("order", [1, -1])
def test_a_century_of_years_in_two_figures(order):
    last = date.today().year - 5
    years = list(range(last - 99, last + 1))
    text = "Date,Q\n" + "".join(f"15-Jul-{year % 100:02},{year}\n" for year in years[::order])
    series = read(text)
    assert series.years.tolist() == series.column().values.tolist() == years


def test_a_year_that_lacks_a_month_or_a_tenth_of_its_days_is_a_part_year():
    days = [date(2000, 3, 1) + timedelta(day) for day in range(2132)]
    kept = [
        day
        for day in days
        if (day.year, day.month) != (2002, 7)
        and not (day.year == 2003 and day.day % 5 == 0)
        and not (day.year == 2004 and day.day == 9)
    ]
    series = read(sheet("Date,Q", lambda day, value: f"{day},{value}", kept))
    whole = [each.year for each in yearly(series, series.column()) if each.whole]
    assert whole == [2001, 2004, 2005]


def test_gaps_are_skipped_and_told():
    cells = ["3.5", "-999", "", "NA", "T", "broken", "9999.9", "-99.9", "12*", "-2"]
    text = "Year,Rain\n" + "".join(f"{2000 + at},{cell}\n" for at, cell in enumerate(cells))
    series = read(text + "Total,15.5\n2009,4")
    gap = np.nan
    expected = [3.5, gap, gap, gap, 0, gap, gap, gap, 12, -2, 4]
    np.testing.assert_equal(series.column().values, expected)
    notes = [(each.kind, each.count, each.row) for each in series.notes + series.column().notes]
    assert notes == [
        ("no_date", 1, 12),
        ("repeated", 1, 13),
        ("no_value", 3, 3),
        ("unreadable", 1, 7),
    ]


def test_nines_among_other_large_values_are_values():
    assert read("Year,Q\n2001,999.9\n2002,800\n2003,99").column().values.tolist() == [
        999.9,
        800,
        99,
    ]


def test_dates_are_optional_until_they_are_needed():
    series = read('"","ENS","obs"\n"1",0.8,0\n"2",0.25,yes\n"3",NA,1')
    assert [each.name for each in series.columns] == ["ENS", "obs"]
    assert series.column("OBS").values.tolist() == [0, 1, 1]
    with pytest.raises(BadSeries, match="no column holds dates"):
        series.dated()


@pytest.mark.parametrize(
    ("text", "topic", "answer", "first"),
    [
        ("Date,Q\n01/02/2020,5\n01/03/2020,6", "date_order", "day-first", (date(2020, 2, 1), 5)),
        ("Date,Q\n01/02/2020,5\n01/03/2020,6", "date_order", "month-first", (date(2020, 1, 2), 5)),
        ("Year;Q\n2001;1,234\n2002;987", "decimal", "point", (date(2001, 1, 1), 1234)),
        ("Year;Q\n2001;1,234\n2002;987", "decimal", "comma", (date(2001, 1, 1), 1.234)),
        ("Year;Q\n2001;1.234\n2002;987", "decimal", "comma", (date(2001, 1, 1), 1234)),
        ("Year,Q (m),Rain\n2001,1,2\n2002,3,4", "column", "rain", (date(2001, 1, 1), 2)),
        (
            "Gauge,Year,Q\nUp,2001,1\nUp,2002,2\nDown,2001,3\nDown,2002,4",
            "station",
            "Down",
            (date(2001, 1, 1), 3),
        ),
        (
            "Issue date,Valid date,Q\n2020-01-01,2020-01-04,1\n2020-01-02,2020-01-05,2",
            "dates",
            "Valid date",
            (date(2020, 1, 4), 1),
        ),
        (
            f"{POWER}PARAMETER,YEAR,{MONTHS},ANN\n"
            f"T2M,2001{',20' * 13}\nPRECTOTCORR,2001{',3' * 13}",
            "station",
            "PRECTOTCORR",
            (date(2001, 1, 1), 3),
        ),
    ],
)
def test_what_is_ambiguous_is_asked(text, topic, answer, first):
    with pytest.raises(UnclearSeries) as asked:
        read(text).column()
    assert asked.value.question.topic == topic
    series = read(text, **{topic: answer})
    column = series.column(answer if topic == "column" else None)
    assert (series.dates[0].item(), column.values[0]) == first


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no column of measurements"),
        ("Dear all,\nthe river is high.", "no column of measurements"),
        ("Date,Q\n13/01/2020,1\n01/14/2020,2", "row 3: 01/14/2020 has its day and month"),
        ("Date,Q\n2020-01-01,1,5\n2020-01-02,2,5", "row 2: it has more cells"),
        ('Date,Q\n2020-01-01,1\n2020-01-02,"2\n2020-01-03,3', "row 3: its quotation marks"),
        pytest.param("1,2\n" * (MAX_ROWS + 1), "at most 200,000 rows", id="long"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises((BadSeries, BadFile), match=cause):
        read(text)
