"""Two hundred things that a facilitator might type without looking."""

from itertools import product

_OPENINGS = (
    *("ask", "bea", "check", "darkness", "everyone", "find", "give", "harrow", "imani", "joss", "keep"),
    *("let", "mara", "nell", "oh", "push", "quietly", "remind", "seize", "theo", "use", "very", "who"),
    *("xavier", "yes", "zuri", "Bea", "Xavier", "CAPS LOCK", "I", "émile", "à", "čeněk", "ßo", "łucja"),
    *("Маша", "чай", "Ελένη", "דנה", "ليلى", "नेहा", "มาลี", "看护", "ゆき", "민수", "🔥"),
    *(
        '"no',
        "'tis",
        "(maybe",
        "[later",
        "-",
        "*sighs*",
        "#2",
        "...and",
        "?",
        "!!",
        "¿qué",
        "$40",
        "<b>",
        "&",
    ),
    *("3 guards", "12", "0", "٣", "²"),
)
_ENDINGS = (" is lying", " + 2 = 9/10", ", 1 1 3?")
_WHOLE = ("x", "q", "no", "a \\ b ] c", "mail bea@example.org")

NOTES = (*(opening + ending for opening, ending in product(_OPENINGS, _ENDINGS)), *_WHOLE)
EVERY_ENDING = (*(_OPENINGS[0] + ending for ending in _ENDINGS), *_WHOLE)
