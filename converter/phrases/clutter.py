"""Deleting what no bullet needs: asides, discourse markers, pointers and frames such as "we show that"."""

from collections.abc import Iterator
from functools import lru_cache

from ..text import RunKind
from . import lexicon
from .draft import Draft, pattern

_DASH = pattern("—|–|--|---|-")
_BREAK = pattern(r";|:|(?:—|–|--|---)(?! (?:and|or|but|yet)(?: WORD){1,4} (?:\. )?$)")  # not before an afterthought
_FIGURES = pattern(r"~?[-+±~≈<>]?\d[\d.,]*[%kmbx×]?|<maths>")


def clauses_of(whole: Draft) -> list[Draft]:
    """The stretches between semicolons, colons and dashes, without their asides."""
    draft = whole.part(whole.opening(lexicon.LIST_MARK))
    draft = draft.without(asides_of(draft))
    draft = draft.without(_dashed_asides(draft))
    breaks = [start for start, _ in draft.find(_BREAK) if _is_break(draft, start)]
    stretches = zip([0, *(place + 1 for place in breaks)], [*breaks, len(draft)], strict=True)
    clauses = [clause for start, end in stretches if (clause := draft.part(start, end).trimmed())]
    return clauses[1:] if clauses and _is_marker(clauses[0]) else clauses


def _is_marker(clause: Draft) -> bool:
    """As the first words of "In summary: …" are."""
    return lexicon.MARKERS.fullmatch(clause.line + ", ") is not None


@lru_cache(maxsize=8)  # each way of showing a clause starts from this
def tidy(clause: Draft) -> Draft:
    draft = _without_opening(clause)
    for words in (lexicon.INNER_MARKERS, lexicon.POINTERS):
        found = (each for each in draft.find(words) if not _marks_example(draft, *each))
        draft = draft.without(_keeping_one_comma(draft, *each) for each in found)
    draft = _without_opening(draft.trimmed())
    return draft.without([*_fillers(draft), *_locations(draft)]).trimmed()


def _without_opening(draft: Draft) -> Draft:
    while length := draft.opening(lexicon.MARKERS) or draft.opening(lexicon.LIST_MARK) or _frame(draft):
        draft = draft.part(length).trimmed()
    return draft


def _frame(draft: Draft) -> int:
    length = draft.opening(lexicon.FRAMES)
    # "We show that A and that B" would leave its second "that" behind.
    return 0 if length and (" and that " in draft.line or " but that " in draft.line) else length


def _marks_example(draft: Draft, start: int, end: int) -> bool:
    """After the verb, "for example" says that what follows is one case of many."""
    is_early = draft.verb is not None and start < draft.places[draft.verb.index]
    return not is_early and draft.part(start, end).has(lexicon.EXAMPLE)


def _keeping_one_comma(draft: Draft, start: int, end: int) -> tuple[int, int]:
    """Between two commas, one stays if it is needed after an opening or before a tail."""
    if draft.word(start) != "," or draft.word(end - 1) != "," or end == len(draft):
        return start, end
    ends_opening = draft.subject and draft.places[draft.subject.index] >= end
    starts_tail = draft.tokens[end].tag in ("IN", "CC", "WDT", "WRB", "VBG") and draft.tokens[start - 1].tag[0] != "V"
    return (start, end - 1) if ends_opening or starts_tail else (start, end)


def _fillers(draft: Draft) -> Iterator[tuple[int, int]]:
    for start, end in draft.find(lexicon.FILLERS):
        token = draft.tokens[start]
        is_paired = draft.word(start - 1) in ("but", ",") or draft.word(end) == ","
        if any(token.head == top.index for top in draft.tops) and token.dep == "advmod" and not is_paired:
            yield start, end


def _locations(draft: Draft) -> Iterator[tuple[int, int]]:
    """ "The loss defined in Section 3 is convex" can lose its pointer; "Scores are listed in Table 2" is one."""
    for start, end in draft.find(lexicon.LOCATIONS):
        first = draft.tokens[start]
        head = draft.sentence.tokens[first.head]
        follows_noun = start > 0 and draft.tokens[start - 1].tag.startswith("NN")
        is_predicate = first is draft.verb or (head is draft.verb and not draft.children(head, "dobj", "attr"))
        is_whole = end == len(draft) or not draft.tokens[end].tag.startswith(("NN", "CD", "POS", "-LRB-"))
        is_only_name = draft.word(start - 2) == "the" and end == len(draft)  # "…ends in the state shown in Figure 2"
        if follows_noun and is_whole and not (is_predicate or is_only_name) and draft.word(end) not in ("of", "and"):
            yield start, end


def brackets_of(draft: Draft) -> Iterator[tuple[int, int]]:
    depth = start = 0
    if "( " not in draft.line:
        return
    for place, token in enumerate(draft.tokens):
        if token.text == "(":
            start, depth = (start if depth else place), depth + 1
        elif token.text == ")" and depth:
            depth -= 1
            if not depth:
                yield start, place + 1


def asides_of(draft: Draft) -> Iterator[tuple[int, int]]:
    for start, end in brackets_of(draft):
        is_attached = start > 0 and draft.tokens[start - 1].end == draft.tokens[start].start
        # In "a (simplified) model" the bracket is an adjective.
        is_modifier = end - start == 3 and draft.tokens[start - 1].tag in ("DT", "IN", "VBZ", "VBP", "VB")
        if (
            start
            and not is_attached
            and not (is_modifier and draft.word(start + 1).isalpha())
            and _is_aside(draft.part(start, end))
        ):
            yield start, end


def _is_aside(bracket: Draft) -> bool:
    if bracket.opening(lexicon.EXEMPLIFYING):
        return True
    if bracket.opening(lexicon.LIST_MARK) or (len(bracket) == 3 and bracket.word(1) == "<ref>"):
        return False
    if bracket.has(lexicon.POINTING) or bracket.word(1) == "<cite>":
        return True
    is_symbol = len(bracket) == 3 and bracket.word(1) == "<maths>" and bracket.tokens[1].text == "X"
    has_figures = bracket.has(_FIGURES) and not is_symbol
    return not (has_figures or bracket.has(lexicon.QUALIFYING) or gives_names(bracket))


def gives_names(bracket: Draft) -> bool:
    """An abbreviation, or the names of what was just counted. These go only when room is short."""
    words = [token for token in bracket.tokens if token.text[0].isalpha() and token.lower != "and"]
    if bracket.opening(lexicon.ACRONYM) == len(bracket):
        return sum(letter.isupper() for token in words for letter in token.text) > 1
    is_list = " , " in bracket.line or " and " in bracket.line
    return is_list and all(token.text != token.lower and token.kind is RunKind.TEXT for token in words)


def _dashed_asides(draft: Draft) -> Iterator[tuple[int, int]]:
    dashes = [start for start, _ in draft.find(_DASH) if _is_break(draft, start)]
    if len(dashes) == 2 and not draft.part(*dashes).has(lexicon.QUALIFYING):
        yield dashes[0], dashes[1] + 1


def _is_break(draft: Draft, place: int) -> bool:
    """Not the colon of "3:1", the dash of "10 – 20" or a mark inside brackets."""
    if place in draft.enclosed or not 0 < place < len(draft) - 1:
        return False
    return not all(draft.tokens[each].text[0].isdigit() for each in (place - 1, place + 1))
