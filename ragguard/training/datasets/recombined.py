"""New examples made by pairing supported answers with other questions."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ragguard.text import phrases
from ragguard.text.words import analyse
from ragguard.training.examples import Example

_FEWEST_WORDS = 6


def recombined(examples: Sequence[Example], count: int) -> Iterator[Example]:
    """`count` each of: a true answer to a question on another subject, to one that the passages leave open,
    and an answer to two questions at once. Without them a head sees near misses only, and trusts the rest.
    """
    chance = random.Random(0)
    good = [e for e in examples if e.responsive and not e.hallucinated and _stands_alone(e)]
    for source in chance.sample(good, min(count, len(good))):
        example = replace(source, dataset="recombined")
        topic = analyse(" ".join(passage.page_content for passage in example.passages)).stems
        foreign = [
            e.question
            for e in examples
            if len(analyse(e.question).stems & topic) <= 1 and e.group != example.group
        ]
        near = [e for e in examples if e.passages == example.passages and e.question != example.question]
        for questions in (foreign, [e.question for e in near if e.answerable is False]):
            if questions:
                yield replace(example, question=chance.choice(questions), answerable=False, responsive=False)
        if others := [e for e in near if e.responsive and not e.hallucinated and _stands_alone(e)]:
            other = chance.choice(others)
            question = f"{example.question.rstrip('?')}, and {_continuing(other.question)}"
            yield replace(
                example, question=question, answer=f"{example.answer.rstrip('.')}, and {_continuing(other.answer)}"
            )


def _continuing(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _stands_alone(example: Example) -> bool:
    return len(example.answer.split()) >= _FEWEST_WORDS and not phrases.YES_NO_QUESTION.match(
        example.question
    )
