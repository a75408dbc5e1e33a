"""The spaCy pipeline. Run as a program, it answers each JSON line of sentences with a line of parses."""

import gc
import json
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
        docs = annotate(pipeline, json.loads(request))
        parses = [[(t.idx, t.idx + len(t), t.tag_, t.dep_, t.head.i) for t in doc] for doc in docs]
        print(json.dumps({"parses": parses}), file=replies, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1] if sys.argv[1:] else None)
