"""The syntax of TIMEX values, written independently of the formatter that it checks."""

import re

_YEAR = r"(?:BC)?[\dX]{4}"
_DAY = rf"{_YEAR}-(?:(?:0[1-9]|1[0-2]|XX)-(?:0[1-9]|[12]\d|3[01]|XX)|W(?:0[1-9]|[1-4]\d|5[0-3]|XX)-(?:[1-7]|WE))"
_COARSE = rf"(?:BC)?[\dX]{{1,4}}|{_YEAR}-(?:0[1-9]|1[0-2]|XX|SP|SU|FA|WI|Q[1-4X]|H[12X]|W(?:0[1-9]|[1-4]\d|5[0-3]|XX))"
_TIME = rf"{_DAY}T(?:MO|MI|AF|EV|NI|DT|XX|(?:[01]\d|2[0-3])(?::[0-5]\d){{0,2}}(?:Z|[-+]\d\d(?::?\d\d)?)?)"
_AMOUNT = r"(?:\d+(?:\.\d+)?|X)"
_DURATION = rf"PXX|P(?=.)(?:{_AMOUNT}(?:ML|CE|DE|Y|Q|M|WE|W|D|NI))*(?:T(?:{_AMOUNT}[HMS])+)?"
#: The values that TIMEX3 allows for each type, with TIMEX2's longer units.
TIMEX_GRAMMAR = {
    name: re.compile(pattern, re.ASCII)
    for name, pattern in {
        "DATE": f"{_DAY}|{_COARSE}|(?:PAST|PRESENT|FUTURE)_REF",
        "TIME": _TIME,
        "DURATION": _DURATION,
        "SET": f"{_DURATION}|{_DAY}|{_COARSE}|{_TIME}",
    }.items()
}
