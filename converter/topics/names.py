"""The names of datasets and baselines, as a sentence gives them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..language import Sentence, Token
from ..language.terms import STOP_WORDS, terms
from ..phrases.phrase import Kind, Phrase
from ..text import RunKind, Style, Text, coalesce, has_kind, plain
from .lexicon import GENERIC

LONGEST_NAME = 9  # tokens
LONGEST_BRACKET = 9  # tokens: room for an abbreviation or a size, not for a remark

_KINDS = ("dataset", "corpus", "treebank", "benchmark", "database", "baseline")
_NOUNISH = ("NN", "JJ", "CD", "HYPH", "SYM", "FW", "AFX")
_JOINERS = frozenset("-/+")
_COINED = re.compile(r"(?![\d.,]+[kKMB]$)(?:.+[A-Z]|[A-Za-z]+\d)")  # "SQuAD" and "word2vec", but not "60K"
_COUNT = re.compile(r"[\d.,]+[kKMB]?")
_UNIT = re.compile(r" [kmgt]?(?:hz|b|ev|w)\b")  # "a 30 kHz signal" is no name
_MARK = r"(?:\(? ?(?:\d|[a-f]|i{1,3}|iv) \)|•)"
_ARTICLE = r"(?: the| an?)?"
# What may stand between two names of one list: a bare separator, or any remark that ends in a strong one.
_SEPARATOR = re.compile(rf"(?: ,| and| , and|(?: ,)? as well as|.* ;(?: and)?|.* {_MARK}){_ARTICLE}")
_REMARK = re.compile(rf".* , and{_ARTICLE}")
_CHOOSING = r"against|use[ds]?|consider(?:ed)?|employ(?:ed)?|adopt(?:ed)?|choose|chose|(?:baseline|dataset|corpus) is"
_OPENS_LIST = re.compile(
    rf"(?:\b(?:{_CHOOSING}|on|with|to|using|are|namely|including|includes?|i\.e\.|from|evaluate|as)(?: ,)?(?: both)?"
    rf"|[:—–]|(?:sets|corpora|benchmarks|baselines|methods|models|systems) [,(]|{_MARK}|^){_ARTICLE}$"
)
_OPENS_SOLE = re.compile(
    rf"(?:\b(?:{_CHOOSING})|\b(?:compar|evaluat|experiment|train|test)\w* (?:\S+ ){{0,5}}(?:on|with|to)){_ARTICLE}$"
)
_OPENS_ITEM = re.compile(rf"(?: -| {_MARK})?{_ARTICLE}")
_ITEM_LABEL = re.compile(r"(?:• |-)([A-Z][\w+/-]*(?:,? [A-Z][\w+/-]*){0,2}) ?: ")
_DENIAL = frozenset(("not", "n't", "no", "never", "cannot", "except", "unlike", "instead", "than", "exclude"))
_POINTING = frozenset(("table", "tables", "figure", "fig", "section", "sec", "appendix", "eq", "equation", "§"))


@dataclass(frozen=True, slots=True)
class _Name:
    """Tokens from `start` up to `end`. A strong name is cited, coined or called a dataset; "German" is none."""

    start: int
    end: int
    is_strong: bool


def listed_names(sentence: Sentence) -> list[Text]:
    """The longest list of names in the sentence, each with its citation and its abbreviation or size."""
    tokens = sentence.tokens
    lists: list[list[_Name]] = []
    for name in _names(tokens):
        gap = _line(tokens[lists[-1][-1].end : name.start]) if lists else ""
        if lists and (_SEPARATOR.fullmatch(gap) or (name.is_strong and _REMARK.fullmatch(gap))):
            lists[-1].append(name)
        else:
            lists.append([name])
    sound = [
        names
        for names in lists
        if 1 < len(names) <= 2 * sum(name.is_strong for name in names) and _follows(names[0], tokens, _OPENS_LIST)
    ]
    return [_text(sentence, name) for name in max(reversed(sound), key=len, default=[])]


def sole_name(sentence: Sentence) -> list[Text]:
    """What the sentence is about, as in "Lead-3 takes three sentences" or "We use the Brown corpus", if anything."""
    tokens = sentence.tokens
    for name in _names(tokens):
        follower = tokens[name.end] if name.end < len(tokens) else None
        is_first = follower and _OPENS_ITEM.fullmatch(_line(tokens[: name.start]))
        is_label = follower and is_first and follower.text == ":"
        is_subject = follower and is_first and (follower.tag.startswith("VB") or follower.text == ",")
        if is_label or (name.is_strong and (is_subject or _follows(name, tokens, _OPENS_SOLE))):
            return [_text(sentence, name)]
    return []


def item_name(sentence: Sentence) -> list[Text]:
    """The label of a list item in text from a PDF, as in "• Random: picks any seed"."""
    found = _ITEM_LABEL.match(sentence.projection.string)
    label = coalesce(sentence.projection.cut(*found.span(1), True)) if found else ()
    return [label] if label and is_name(label) else []


def cited_name(sentence: Sentence) -> list[Text]:
    """The first name with a citation of its own, for a sentence that gives no other bullet."""
    tokens = sentence.tokens
    cited = (name for name in _names(tokens) if any(token.cited for token in tokens[name.start : name.end]))
    name = next((each for each in cited if any(map(is_coined, tokens[each.start : each.end]))), None)
    return [_text(sentence, name)] if name and _DENIAL.isdisjoint(token.lower for token in tokens) else []


def is_name(label: Text) -> bool:
    """Does a lead-in or a cell name something? "Datasets" and "Training details" do not."""
    return has_kind(label, RunKind.CITATION) or not GENERIC.issuperset(terms(plain(label)))


def is_distinctive(label: Text) -> bool:
    """Is it a name wherever it stands: cited, coined or set as one?"""
    is_set_apart = has_kind(label, RunKind.CITATION, RunKind.CODE) or any(
        Style.SMALL_CAPS in run.style for run in label
    )
    return is_set_apart or any(_COINED.match(word) for word in re.findall(r"\w+", plain(label)))


def _follows(name: _Name, tokens: Sequence[Token], opener: re.Pattern[str]) -> bool:
    before = tokens[: name.start]
    return bool(opener.search(_line(before))) and _DENIAL.isdisjoint(token.lower for token in before)


def _names(tokens: Sequence[Token]) -> Iterator[_Name]:
    start = 0
    while start < len(tokens):
        end = start
        while end < len(tokens) and _is_nounish(tokens, end) and not (end > start and _closes_name(tokens, end)):
            end += 1
        words, end = tokens[start:end], _after_bracket(tokens, end) if end > start else start + 1
        if words and (name := _name_of(words, tokens[end - 1], tokens[start - 1].lower if start else "")):
            yield name
        start = end


def _closes_name(tokens: Sequence[Token], at: int) -> bool:
    return tokens[at - 1].cited and tokens[at].lower not in _KINDS


def _name_of(words: Sequence[Token], last: Token, before: str) -> _Name | None:
    is_cited = any(each.cited or each.kind is RunKind.CITATION for each in (*words, last))
    has_coinage = any(map(is_coined, words))
    is_proper = not GENERIC.issuperset(terms(_line([each for each in words if each.text[0].isupper() and each.index])))
    if not (is_cited or has_coinage or is_proper) or not _is_well_formed(words):
        return None
    if before in ("our", "their", "its", "'s") or (before in ("a", "an") and not is_cited):
        return None
    is_abbreviated = last is not words[-1] and sum(each.text.isalpha() for each in words) > 2
    return _Name(words[0].index, last.index + 1, is_cited or has_coinage or is_abbreviated or words[-1].lower in _KINDS)


def is_coined(token: Token) -> bool:
    return bool(_COINED.match(token.text)) or token.kind is RunKind.CODE or Style.SMALL_CAPS in token.style


def _is_well_formed(words: Sequence[Token]) -> bool:
    return (
        len(words) <= LONGEST_NAME
        and words[0].text[0].isalnum()
        and not (_COUNT.fullmatch(words[0].text) and (words[-1].tag == "NNS" or _UNIT.match(_line(words[1:]))))
        and words[-1].text[-1] not in "-/"
        and not any(each.lower in _POINTING or each.kind in (RunKind.REFERENCE, RunKind.DISPLAY) for each in words)
        and not GENERIC.issuperset(terms(_line([each for each in words if each.kind is not RunKind.MATHS])))
    )


def _is_nounish(tokens: Sequence[Token], at: int) -> bool:
    token = tokens[at]
    is_word = token.text[0].isalnum()
    for left, right in pairwise(tokens[max(at - 1, 0) : at + 2]):
        if left.end == right.start and _JOINERS & {left.text, right.text} and (is_word or token.text in _JOINERS):
            return True
    if token.lower in STOP_WORDS or not is_word:
        return token.text in ("@", "&") and 0 < at < len(tokens) - 1
    is_capital = token.text[0].isupper() and at > 0
    return is_capital or token.tag.startswith(_NOUNISH) or token.dep in ("amod", "compound") or is_coined(token)


def _after_bracket(tokens: Sequence[Token], at: int) -> int:
    """Past a short bracket that gives an abbreviation or a size, if one stands here."""
    words = [token.lower for token in tokens[at : at + LONGEST_BRACKET]]
    if words[:1] != ["("] or ")" not in words:
        return at
    end = at + words.index(")") + 1
    inside = tokens[at + 1 : end - 1]
    points = any(each.kind in (RunKind.REFERENCE, RunKind.LINK) or each.lower in (*_POINTING, "(") for each in inside)
    is_spelt_out = len(inside) > 1 and all(each.text[0].isupper() or each.text == "-" for each in inside)
    is_telling = is_spelt_out or any(is_coined(each) or each.text[0].isdigit() for each in inside)
    return end if is_telling and not points and not re.fullmatch(rf" {_MARK}", _line(tokens[at:end])) else at


def _text(sentence: Sentence, name: _Name) -> Text:
    return Phrase(sentence, tuple(range(name.start, name.end)), Kind.NOUN, citations=True).text


def _line(tokens: Sequence[Token]) -> str:
    return "".join(f" {token.lower}" for token in tokens)
