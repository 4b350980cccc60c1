"""What the local model is shown. A model this small learns the record from examples, not from rules."""

from collections.abc import Sequence

from langchain_core.messages import BaseMessage

from ragguard.models.local_model import Turn

_TASK = "Answer each question from its notes and nothing else."
_RESTATE = "Rewrite the last question of each conversation so that it can be understood alone."
_MESSAGE_CHARS = 300


def asking(notes: str, question: str, *, matches_poorly: bool) -> str:
    """Told nothing of the search's scores, the model judges relevance little better than chance."""
    match = "no match" if matches_poorly else "a close match"
    return f"Notes:\n{notes}\n\nQuestion: {question}\n\nThe search found {match}."


def feedback(unsupported: Sequence[str]) -> str:
    return "".join(f"\nNot in the notes, so not to be said again: {text}" for text in unsupported)


def _example(notes: str, question: str, *record: str) -> list[Turn]:
    return [
        ("user", asking(notes, question, matches_poorly=len(record) == 1)),
        ("assistant", "\n".join(record)),
    ]


_EXAMPLES = [
    *_example(
        "Tarn Mill: The mill closed in 1931. In 1958 it was bought by Edith Varley, a potter from Leeds.",
        "who bought tarn mill",
        "Relevant: Yes, the notes say who bought the mill.",
        "Quote: In 1958 it was bought by Edith Varley, a potter from Leeds.",
        "Why: It names the buyer.",
        "Analysis: The notes say that Edith Varley, a potter from Leeds, bought the mill in 1958 [1].",
        "Answer: Tarn Mill was bought by Edith Varley.",
    ),
    *_example(
        "Printing: Colour pages cost 30p each. The printer is on the ground floor.",
        "How many pages can I print a day?",
        "Relevant: No, the notes give a price and a place, but no daily limit.",
    ),
    *_example(
        "Campsite: Dogs are welcome on a lead. Fires are banned, except in the stone pit by the lake.",
        "Can I light a fire next to my tent?",
        "Relevant: Yes, the notes give the rule on fires.",
        "Quote: Fires are banned, except in the stone pit by the lake.",
        "Why: It says where fires are allowed.",
        "Analysis: The notes say that fires are banned, except in the stone pit by the lake [1].",
        "Answer: No, fires are only allowed in the stone pit by the lake.",
    ),
    *_example(
        "Choir: Rehearsals are on Mondays.",
        "Who painted the Night Watch?",
        "Relevant: No, the notes are about choir rehearsals, not about a painting.",
    ),
    *_example(
        "Night bus: The N4 leaves Dock Street every 40 minutes in summer and every 70 minutes in winter.\n\n"
        "Day bus: The 12 leaves every 15 minutes.",
        "How often does the night bus run in winter?",
        "Relevant: Yes, the notes give the night bus timetable.",
        "Quote: The N4 leaves Dock Street every 40 minutes in summer and every 70 minutes in winter.",
        "Why: It gives the winter frequency.",
        "Analysis: The notes say that the N4 night bus leaves every 40 minutes in summer and every 70 "
        "minutes in winter [1].",
        "Answer: In winter, the night bus leaves every 70 minutes.",
    ),
]


def opening(instructions: str) -> list[Turn]:
    return [("system", f"{_TASK}\n{instructions}".strip()), *_EXAMPLES]


def following_up(history: Sequence[BaseMessage], question: str) -> str:
    lines = [
        f"{'Q' if message.type == 'human' else 'A'}: {' '.join(message.text[:_MESSAGE_CHARS].split())}"
        for message in history
    ]
    return "\n".join([*lines, f"Last question: {question}"])


RESTATE_OPENING: list[Turn] = [
    ("system", _RESTATE),
    ("user", "Q: Who bought Tarn Mill?\nA: Edith Varley bought it.\nLast question: When did it close?"),
    ("assistant", "When did Tarn Mill close?"),
    ("user", "Q: Are dogs allowed?\nA: Yes, in the lower field.\nLast question: Where is the printer?"),
    ("assistant", "Where is the printer?"),
    ("user", "Q: How often does the bus run in winter?\nA: Hourly.\nLast question: And in summer?"),
    ("assistant", "How often does the bus run in summer?"),
]
