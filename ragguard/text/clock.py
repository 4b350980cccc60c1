"""Times of day, dates and weekly hours, however they are written."""

import re
from collections import defaultdict

_MERIDIEM = r"\s?([ap])\.?m\b"
_TIME = re.compile(
    rf"(?<![\d:.$£€])(?:(\d{{1,2}})(?:[:.](\d\d))?{_MERIDIEM}|(\d{{1,2}}):(\d{{1,2}})(?::\d\d)?(?!\d)|\b(noon|midday|midnight)\b)",
    re.IGNORECASE,
)
_ISO_DATE = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)(?:T|\b)")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_SHORT_MONTH = re.compile(r"\b(Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b\.?(?= \d)")
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?-i:Mon|Tue|Wed|Thu|Fri|Sat|Sun))"
_DAYS_OR_TIME = re.compile(
    rf"\b(?P<first>{_DAY})\b(?:\s?(?:to|through|thru|until|[-–])\s?(?P<last>{_DAY})\b)?"
    r"|\b(?P<week>daily|every ?day|(?:seven|7) days a week|all week)\b"
    r"|\b(?P<part>week(?:day|end)|during the week)s?\b|\b(?P<closed>closed)\b"
    rf"|(?P<time>{_TIME.pattern})",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r";|(?<!\.m)\.\s")

Schedule = dict[int, frozenset[int]]
"""For each weekday that is named, its times as minutes after midnight. None at all means closed."""


def with_plain_times(text: str) -> str:
    """ "17:00" and "5 pm" both become "5", and "2024-03-09" and "Mar. 9" both name March."""
    text = _ISO_DATE.sub(lambda date: f"{date[3]} {_MONTHS[int(date[2]) - 1]} {date[1]} ", text)
    text = _SHORT_MONTH.sub(lambda short: next(m for m in _MONTHS if m.startswith(short[1])), text)
    return _TIME.sub(_on_a_clock_face, text)


def times_in(text: str) -> frozenset[int]:
    """Minutes after midnight."""
    return frozenset(_minutes(time) for time in _TIME.finditer(text))


def schedule_of(text: str) -> Schedule:
    return {day: times for clause in _CLAUSE_END.split(text) for day, times in _paired(clause).items()}


def _paired(text: str) -> Schedule:
    """Pair each run of days with the run of times beside it, whichever of the two comes first."""
    runs: list[tuple[bool, set[int]]] = []
    for found in _DAYS_OR_TIME.finditer(text):
        is_days = not (found["time"] or found["closed"])
        members = _days(found) if is_days else set(times_in(found[0]))
        if runs and runs[-1][0] == is_days and not found["closed"]:
            runs[-1][1].update(members)
        else:
            runs.append((is_days, members))
    hours: Schedule = defaultdict(frozenset)
    while len(runs) > 1:
        (first_is_days, first), (second_is_days, second) = runs.pop(0), runs[0]
        if first_is_days != second_is_days:
            runs.pop(0)
            days, times = (first, second) if first_is_days else (second, first)
            # A day that is named again is an exception to the range before it.
            hours |= dict.fromkeys(days, frozenset(times))
    return dict(hours)


def days_in(text: str) -> set[int]:
    named = (found for found in _DAYS_OR_TIME.finditer(text) if not (found["time"] or found["closed"]))
    return {day for found in named for day in _days(found)}


def _days(found: re.Match[str]) -> set[int]:
    if found["week"]:
        return set(range(7))
    if found["part"]:
        return {5, 6} if found["part"].lower() == "weekend" else set(range(5))
    first, last = (
        _DAYS.index(name[:3].lower()) for name in (found["first"], found["last"] or found["first"])
    )
    return {(first + step) % 7 for step in range((last - first) % 7 + 1)}


def _minutes(time: re.Match[str]) -> int:
    if time[6]:
        return 0 if time[6].lower() == "midnight" else 12 * 60
    if time[3]:
        return (int(time[1]) % 12 + 12 * (time[3].lower() == "p")) * 60 + int(time[2] or 0)
    return int(time[4]) % 24 * 60 + int(time[5])


def _on_a_clock_face(time: re.Match[str]) -> str:
    hour, minute = divmod(_minutes(time), 60)
    return f"{hour % 12 or 12} {minute}" if minute else str(hour % 12 or 12)
