"""Examples from judged answers, and made from questions whose answers are known."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from langchain_core.documents import Document

from ragguard.errors import InputError
from ragguard.models.shortlist import rank_sentences
from ragguard.text import phrases
from ragguard.text.passages import Sentence, sentences_of
from ragguard.text.quotes import locate_quote
from ragguard.training.examples import Example
from ragguard_retrievers import BM25Retriever, load_documents
from ragguard_retrievers._chunking import split_documents
from ragguard_retrievers._files import read_rows, read_text
from ragguard_retrievers._reranker import Reranker, load_reranker

_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+){1,2}\b")
_QUESTIONS = 150


def read_examples(data: Path, notes: Path | None, reranker: str) -> list[Example]:
    """Everything that a profile is fitted on. Paths are checked before any model is loaded."""
    questions = data / "qa" / "nq"
    judged = list(judged_answers(data / "answers" / "train" / "ragtruth.jsonl.gz", "ragtruth"))
    collections = sorted(notes.glob("*.json")) if notes else []
    if notes and not collections:
        raise InputError(f"{notes}: holds no .json collections of notes; check the path")
    return [
        *judged,
        *from_notes(collections, load_reranker(reranker)),
        *(from_questions(questions, "nq", _QUESTIONS, load_reranker(reranker)) if questions.exists() else ()),
    ]


def judged_answers(path: Path, dataset: str) -> Iterator[Example]:
    """Rows of `question`, `contexts`, `answer` and the `spans` that are unsupported."""
    for row in read_rows(path):
        try:
            spans = [(int(span["start"]), int(span["end"])) for span in row.get("spans")]
            passages = [Document(text) for text in row.get("contexts")]
        except (KeyError, TypeError, ValueError) as error:
            raise row.error('needs "contexts" as strings and "spans" with "start" and "end"') from error
        question, answer = row.text("question"), row.text("answer")
        answers_it = not phrases.REFUSAL.search(answer) or None
        yield Example(
            dataset=dataset,
            group=str(row.get("group") or row.line),
            question=question,
            passages=passages,
            answer=answer,
            unsupported=spans,
            answerable=answers_it,
            responsive=None if spans else answers_it,
        )


def from_notes(paths: Sequence[Path], reranker: Reranker) -> Iterator[Example]:
    """Collections of notes, each with questions and their right and wrong answers."""
    for path in paths:
        try:
            yield from _from_collection(path, reranker)
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{path}: is not a collection of notes and questions ({error!r})") from error


def _from_collection(path: Path, reranker: Reranker) -> Iterator[Example]:
    collection = json.loads(read_text(path))
    notes = [Document(note["text"], metadata={"source": note["source"]}) for note in collection["notes"]]
    passages = split_documents(notes)
    for entry in collection["questions"]:
        question, gold = entry["question"], entry["answers"]
        example = partial(
            Example,
            dataset="notes",
            group=path.stem,
            question=question,
            passages=passages,
            answerable=bool(gold),
        )
        for answer in entry.get("right", []):
            yield example(answer=answer, unsupported=[], responsive=True)
        for answer in entry["wrong"]:
            yield example(answer=answer, unsupported=_whole(answer), responsive=None if gold else False)
        # A small model often copies a sentence, whether or not it is to the point.
        ranked = list(rank_sentences(question, sentences_of(passages), reranker))
        if not gold:
            yield example(answer=ranked[0].text, unsupported=[], responsive=False)
        elif not phrases.YES_NO_QUESTION.match(question):
            for sentence, responsive in _copies(ranked, gold):
                yield example(answer=sentence.text, unsupported=[], responsive=responsive)


def from_questions(folder: Path, dataset: str, count: int, reranker: Reranker) -> Iterator[Example]:
    """Each question with its `gold` passage among retrieved ones, and then without it."""
    corpus = load_documents(folder / "corpus.jsonl.gz")
    retriever = BM25Retriever.from_documents(corpus)
    by_id = {document.id: document for document in corpus}
    chance = random.Random(0)
    for row in islice(read_rows(folder / "train.jsonl.gz"), count):
        question, gold = row.text("question"), row.get("answers")
        lacking = [hit for hit in retriever.invoke(question, k=12) if not _holds(hit.page_content, gold)][:5]
        holding = [*lacking[:4], by_id[row.get("gold")[0]]]
        chance.shuffle(holding)
        example = partial(Example, dataset=dataset, group=row.get("gold")[0], question=question)
        copies = _copies(list(rank_sentences(question, sentences_of(holding), reranker)), gold)
        right = next((sentence.text for sentence, responsive in copies if responsive), None)
        if right is None or not lacking:
            continue
        answerable = partial(example, passages=holding, answerable=True)
        unanswerable = partial(example, passages=lacking, answerable=False, responsive=False)
        for sentence, responsive in copies:
            yield answerable(answer=sentence.text, unsupported=[], responsive=responsive)
        yield answerable(answer=gold[0], unsupported=[], responsive=True)
        beside = next(iter(rank_sentences(question, sentences_of(lacking), reranker)))
        yield unanswerable(answer=beside.text, unsupported=[])
        if decoy := _decoy(gold[0], lacking[:4], right, chance):
            span = locate_quote(gold[0], right)
            wrong = right[: span[0]] + decoy + right[span[1] :] if span and chance.random() < 0.5 else decoy
            yield answerable(answer=wrong, unsupported=_whole(wrong), responsive=False)
            yield unanswerable(answer=wrong, unsupported=None)


def _copies(ranked: Sequence[Sentence], gold: Sequence[str]) -> list[tuple[Sentence, bool]]:
    """The best sentence that holds the answer, and the best that does not."""
    right = [(sentence, True) for sentence in ranked if _holds(sentence.text, gold)]
    beside = [(sentence, False) for sentence in ranked if not _holds(sentence.in_context, gold)]
    return right[:1] + beside[:1] if right else []


def _decoy(gold: str, passages: Sequence[Document], right: str, chance: random.Random) -> str | None:
    """A year for a year and a name for a name, out of another passage."""
    pattern = _YEAR if _YEAR.search(gold) else _NAME if gold[:1].isupper() else None
    found = pattern.findall(" ".join(passage.page_content for passage in passages)) if pattern else []
    decoys = [text for text in found if text not in right]
    return chance.choice(decoys) if decoys else None


def _holds(text: str, gold: Sequence[str]) -> bool:
    return any(locate_quote(answer, text) for answer in gold)


def _whole(answer: str) -> list[tuple[int, int]]:
    return [(0, len(answer))]
