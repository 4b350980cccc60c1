"""A small file of labelled answers, as a user would bring."""

import json

THINGS = ["ferry", "tram", "coach", "train", "shuttle", "bus", "taxi", "barge", "glider", "funicular"]


def row(thing, hour, hallucinated):
    said = hour + 3 if hallucinated else hour
    return {
        "question": f"When does the {thing} leave?",
        "contexts": [f"The {thing} leaves at {hour}:40. Tickets are sold at the kiosk."],
        "answer": f"The {thing} leaves at {said}:40.",
        "hallucinated": hallucinated,
    }


def write_rows(path, rows=None):
    rows = rows or [row(thing, at % 8 + 1, bad) for at, thing in enumerate(THINGS) for bad in (False, True)]
    path.write_text("\n".join(map(json.dumps, rows)))
    return str(path)
