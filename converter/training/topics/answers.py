"""The QA prior: which sentence holds DistilBERT's answer to each topic's question."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ...text import plain
from ...topics.catalogue import TOPICS, Topic
from ...topics.passages import Passage, mentions
from .papers import FOLDER, Example

MODEL = "distilbert/distilbert-base-cased-distilled-squad"
# The model's cost grows with its input, so it reads only the likeliest sentences, and only the start of each.
CANDIDATES = 6
SENTENCE_WORDS = 28
LONGEST_INPUT = 256  # word pieces
LONGEST_ANSWER = 30  # word pieces; the usual bound for SQuAD models

# For each topic in order, the numbers of the sentences that hold the best answers, the best first.
Answers = list[list[int]]


def answers_for(papers: Sequence[Example], log: Path = FOLDER / "answers.jsonl") -> list[Answers]:
    """Each answer is appended to `log` as it is found, and is never computed again."""
    known = _read(log)
    if missing := [paper for paper in papers if paper.name not in known]:
        log.parent.mkdir(parents=True, exist_ok=True)
        for paper in tqdm(missing, "Asking DistilBERT", unit="paper"):
            known[paper.name] = [_answer(paper.passages, topic) for topic in TOPICS]
            with log.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps([paper.name, known[paper.name]]))
    return [known[paper.name] for paper in papers]


def likeliest(passages: Sequence[Passage], topic: Topic) -> list[int]:
    """The places of the passages with the most keywords in them and in their headings, in paper order."""
    scores = [
        mentions(each.stems, topic.keywords) + min(mentions(each.headings, topic.section_keywords), 2) * 0.75
        for each in passages
    ]
    ranked = sorted((place for place, score in enumerate(scores) if score), key=lambda place: -scores[place])
    return sorted(ranked[:CANDIDATES])


def _read(log: Path) -> dict[str, Answers]:
    lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    # An interrupted run may have left half a line.
    return dict(json.loads(line) for line in lines if line.endswith("]]]"))


def _answer(passages: Sequence[Passage], topic: Topic) -> list[int]:
    places = likeliest(passages, topic)
    texts = [" ".join(plain(passages[place].sentence.text).split()[:SENTENCE_WORDS]) + "\n" for place in places]
    context = "".join(texts)
    starts = _answer_starts(topic.question, context) if places else []
    return list(dict.fromkeys(passages[places[context.count("\n", 0, start)]].sentence.index for start in starts))


def _answer_starts(question: str, context: str) -> list[int]:
    """The offsets in `context` at which a span may start, by the falling score of the best span from each."""
    import torch

    tokenizer, model = _reader()
    encoded = tokenizer(question, context, truncation="only_second", max_length=LONGEST_INPUT, return_tensors="pt")
    with torch.inference_mode():
        output = model(input_ids=encoded["input_ids"])
    inside = [place for place, segment in enumerate(encoded.sequence_ids()) if segment == 1]
    spans = output.start_logits[0, inside, None] + output.end_logits[0, None, inside]
    allowed = torch.ones_like(spans, dtype=torch.bool).triu().tril(LONGEST_ANSWER)
    best = spans.masked_fill(~allowed, -torch.inf).max(dim=1).values
    return [encoded.token_to_chars(inside[start]).start for start in best.argsort(descending=True, stable=True)]


@cache
def _reader() -> tuple[Any, Any]:
    """The tokenizer and the model, with 8-bit weights, which run about twice as fast on a CPU."""
    import torch
    from transformers import AutoModelForQuestionAnswering, AutoTokenizer

    model = AutoModelForQuestionAnswering.from_pretrained(MODEL).eval()
    quantise: Any = torch.ao.quantization.quantize_dynamic
    return AutoTokenizer.from_pretrained(MODEL), quantise(model, {torch.nn.Linear}, torch.qint8)
