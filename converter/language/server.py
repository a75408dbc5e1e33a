"""The spaCy pipeline. Run as a program, it answers each JSON line of sentences with a line of parses."""

import gc
import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

SHIPPED = Path(__file__).parent.parent / "models" / "parser"
UNUSED_COMPONENTS = ("ner", "lemmatizer", "attribute_ruler", "senter")
BATCH_SIZE = 64  # sentences; larger batches cost memory and are no faster


def load(name: str | None = None) -> "Language":
    import spacy

    pipeline = spacy.load(name or SHIPPED, exclude=UNUSED_COMPONENTS)
    if not {"tagger", "parser"} <= set(pipeline.pipe_names):
        raise ValueError("it has no tagger or no parser")
    for label in pipeline.pipe_labels["tagger"]:
        pipeline.vocab.strings.add(label)
    return pipeline


def annotate(pipeline: "Language", sentences: Iterable[str]) -> Iterator["Doc"]:
    """Parse each string as exactly one sentence."""
    from spacy.tokens import Doc

    def as_one_sentence(sentence: str) -> Doc:
        doc = pipeline.make_doc(sentence)
        if sentence.endswith(".") and len(doc[-1]) > 1:
            # spaCy takes a closing "X." for an initial.
            words = [*(token.text for token in doc[:-1]), doc[-1].text[:-1], "."]
            doc = Doc(doc.vocab, words, [*(bool(token.whitespace_) for token in doc), False])
        for token in doc:
            token.is_sent_start = token.i == 0
        return doc

    return pipeline.pipe(map(as_one_sentence, sentences), batch_size=BATCH_SIZE)


def _parses(pipeline: "Language", sentences: list[str]) -> list[object]:
    docs = annotate(pipeline, sentences)
    return [[(t.idx, t.idx + len(t), t.tag_, t.dep_, t.head.i) for t in doc] for doc in docs]


def _parses_on_two_cores(pipeline: "Language", sentences: list[str]) -> list[object]:
    """A fork takes the first half. It is whole batches, so that the result is the same as on one core."""
    half = round(len(sentences) / 2 / BATCH_SIZE) * BATCH_SIZE
    if not half or sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return _parses(pipeline, sentences)
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.close(reading)
            with os.fdopen(writing, "w") as pipe:
                pipe.write(json.dumps(_parses(pipeline, sentences[:half])))
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        second = _parses(pipeline, sentences[half:])
        first = json.load(pipe)
    os.waitpid(child, 0)
    return [*first, *second]


def serve(name: str | None) -> None:
    replies, sys.stdout = sys.stdout, sys.stderr
    if name is None:
        # spaCy imports PyTorch wherever it is installed, which takes seconds; our own pipeline does not need it.
        sys.modules["torch"] = None  # type: ignore[assignment]
    gc.disable()
    try:
        pipeline = load(name)
    except (OSError, ValueError, ImportError) as error:
        print(json.dumps({"error": str(error)}), file=replies, flush=True)
        return
    gc.freeze()
    gc.enable()
    for request in sys.stdin:
        # Another pipeline may have started threads, and those do not survive a fork.
        parse = _parses_on_two_cores if name is None else _parses
        print(json.dumps({"parses": parse(pipeline, json.loads(request))}), file=replies, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1] if sys.argv[1:] else None)
