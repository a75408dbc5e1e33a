"""What a slide takes from a caption: its title, and the small print under the exhibit."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from .. import layout
from ..language import Sentence, Token
from ..language.terms import STOP_WORDS, terms_of
from ..text import Run, RunKind, Text, coalesce, has_kind, plain, strip
from .script import word_count
from .titles import tidy

LONGEST_TITLE = 12  # words
USUAL_CAPTION = 26  # words
LONGEST_CAPTION = 60  # words, for a first sentence or for a description of every panel
_STOPS = (":", ";")
_FINITE_VERBS = ("VBZ", "VBP", "MD")
_NOUN_PHRASE_TAGS = ("DT", "JJ", "NN", "NNS", "NNP", "NNPS", "HYPH", "POS", "CD")
_ASIDES = ("(", "—")
# "Left" and "(a)" describe one panel only.
_PANEL = re.compile(r"\(?(?:(?:left|right|top|bottom|upper|lower|middle|above|below)(?![\w-])|[a-h]\))", re.IGNORECASE)
# Openings that say only that this is a picture.
_PADDING = re.compile(
    r"(?:(?:this|the) (?:figure|table|plot|diagram|graph) (?:shows|illustrates|depicts|presents|gives|lists)"
    r"|(?:here,? )?we (?:show|plot|illustrate|report|present)"
    r"|(?:an? |the )?(?:\w+al )?(?:illustration|plot|depiction|visuali[sz]ation|demonstration)s? (?:of|showing)"
    r"|(?:an? )?(?:figure|table|plot|diagram|graph) (?:showing|illustrating)) (?:the (?=\w)|that )?",
    re.IGNORECASE,
)
_POINTER = re.compile(
    r"\b(?:fig(?:ure)?s?|this|these|same as|following|shown|we|here)\b|\([a-h]\)"
    r"|^(?:initially|when|if|looking|note|even|only|for|in)\b",
    re.IGNORECASE,
)
_NEEDED_PREPOSITIONS = ("of", "between", "than", "without", "vs", "vs.", "versus", "against")
# Nouns that relate two things, and the words that bring in the second.
_RELATIONAL = re.compile(r"compar|differen[ct]e|relation|effect|impact|influence|ratio$|correlat|depend", re.IGNORECASE)
_SECOND = ("and", "on", "with", "to", "vs", "vs.")


def small_print(sentences: Sequence[Sentence], title: Text) -> Text:
    """The opening of the caption, less what the title already says. It describes every panel or none."""
    rest = sentences[1:] if sentences and _adds_nothing(sentences[0], title) else sentences
    panels = [at for at, each in enumerate(rest) if _PANEL.match(each.projection.string)]
    count = 0
    for end, sentence in enumerate(rest, 1):
        # The first sentence says what this is, so it stays even if it has a flaw.
        is_aside = sentence is not sentences[0] and has_kind(sentence.text, RunKind.REFERENCE, RunKind.UNREADABLE)
        is_needed = end == 1 or (bool(panels) and end <= panels[-1] + 1)
        limit = LONGEST_CAPTION if is_needed else USUAL_CAPTION
        if is_aside or sum(word_count(each.text) for each in rest[:end]) > limit:
            break
        count = end
    if panels and count <= panels[-1]:
        count = min(count, panels[0])
    return strip(coalesce(run for each in rest[:count] for run in (*each.text, Run(" "))))


def _adds_nothing(sentence: Sentence, title: Text) -> bool:
    text = sentence.projection.cut(_start(sentence), len(sentence.projection.string))
    return plain(strip(text, ".")).casefold() == plain(title).casefold()


def titles_from_caption(caption: Sentence, canvas: layout.Canvas) -> Iterator[Text]:
    """The best first: the caption's first sentence, the whole phrases that open it, and at last just its subject."""
    if not caption.is_usable or _PANEL.match(caption.projection.string):
        return
    start = sum(token.start < _start(caption) for token in caption.tokens)
    for span in _spans(caption, start):
        title = tidy(caption.excerpt(span))
        words = plain(title)
        whole = words.count("(") == words.count(")") and not has_kind(title, RunKind.REFERENCE, RunKind.DISPLAY)
        enough = len(terms_of(title)) >= (1 if span.stop == len(caption.tokens) else 2)
        short = word_count(title) <= LONGEST_TITLE and layout.title_fits(title, canvas)
        ends_well = words.rpartition(" ")[2] not in STOP_WORDS
        if whole and enough and short and ends_well and not _POINTER.search(words):
            yield title


def subject_of_caption(caption: Sentence) -> Text:
    """Just the first noun phrase, "Phase diagram" of "Phase diagram of …": vague, but better than a number."""
    if not caption.is_usable or _PANEL.match(caption.projection.string):
        return ()
    after = (token for token in caption.tokens if token.start >= _start(caption))
    words = list(takewhile(lambda token: token.tag in _NOUN_PHRASE_TAGS, after))
    title = tidy(caption.excerpt(token.index for token in words))
    rest = caption.tokens[words[-1].index + 1 :] if words else ()
    # Before a bracket the phrase may go on, as in "Rain (top) and snow (bottom)".
    is_whole = bool(rest) and words[-1].tag.startswith("NN") and rest[0].text != "("
    return title if is_whole and terms_of(title) and not _POINTER.search(plain(title)) else ()


def _start(caption: Sentence) -> int:
    """The offset of the first word that is not padding."""
    padding = _PADDING.match(caption.projection.string)
    return padding.end() if padding else 0


def _spans(caption: Sentence, start: int) -> Iterator[range]:
    tokens = caption.tokens
    stop = next((token.index for token in tokens if token.text in _STOPS), len(tokens))
    yield range(start, len(tokens))
    yield range(start, stop)
    # Half a claim is another claim, so only what comes before the verb may be cut short.
    verb = next((token.index for token in tokens[start:stop] if token.tag in _FINITE_VERBS), stop)
    for token in reversed(tokens[start + 1 : verb]):
        if _can_stop_before(caption, token) and not _leaves_a_relation_open(tokens[start : token.index]):
            yield range(start, token.index)
    for subject in caption.children(caption.root, "nsubj", "nsubjpass"):
        if min(phrase := caption.subtree(subject)) == start and len(phrase) > 2:
            yield range(start, max(phrase) + 1)


def _can_stop_before(caption: Sentence, token: Token) -> bool:
    before = caption.tokens[token.index - 1]
    if caption.projection.string.startswith("-", token.end):
        return False  # the "per" of "per-track" is no preposition
    if before.text == ",":
        return token.tag in ("VBG", "VBN", "WDT", "WRB", "IN")
    is_noun = before.tag.startswith("NN") and before.lower not in ("eq", "eqs", "equation", "section")
    is_aside = token.text in _ASIDES or token.kind is RunKind.REFERENCE
    is_apart = before.end < token.start
    return (is_noun or before.text == ")") and is_apart and (is_aside or _opens_optional_phrase(caption, token))


def _opens_optional_phrase(sentence: Sentence, token: Token) -> bool:
    head = sentence.tokens[token.head]
    if token.dep in ("prep", "acl", "advcl"):
        return token.lower not in _NEEDED_PREPOSITIONS
    return head.dep in ("acl", "relcl", "advcl") and min(sentence.subtree(head)) == token.index


def _leaves_a_relation_open(kept: tuple[Token, ...]) -> bool:
    """Is it "The effect of rain" without "on drift"? "A comparison of filters" is whole."""
    relation = next((at for at, token in reversed(list(enumerate(kept))) if _RELATIONAL.match(token.text)), None)
    if relation is None or kept[-1].tag == "NNS":
        return False
    return not any(token.lower in _SECOND for token in kept[relation:])
