"""The title, the authors and the abstract."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..printed.headings import recased
from .lines import Line, after, text_of
from .typography import Typography, same_size

_ABSTRACT = re.compile(r"(?:(?i:a ?b ?s ?t ?r ?a ?c ?t)|Summary|SUMMARY)(?:$|[.:—–-] ?| (?=[A-Z]))")
_AFTER_ABSTRACT = re.compile(
    r"(?i)key ?words|index terms|ccs concepts|(?:\d+ )?(?:acm|ams|mathematics) (?:subject|reference)|©|copyright"
    r"|categories and subject|pacs\b|msc\b|jel\b|additional key|contents$|doi:|(?:\S+ )?(?:associate|track) editor"
)
_NOT_TITLE = re.compile(
    r"(?i)^(?:journal|proceedings|transactions|arxiv|preprint|(?:research|original|review) (?:article|paper)|article$"
    r"|open access|letters?$|chapter \d|\d+\.? introduction|contents$)|manuscript no|\b(?:journal of|vol\. ?\d)"
)
_INSTITUTION = re.compile(
    r"(?i)universi|institu|college|school|laborator|\blabs?\b|academy|cent(?:er|re)\b|hospital|observator|polytech"
    r"|\b(?:inc|ltd|corp|corporation|gmbh|research|google|microsoft|ecole|école|cnrs|inria|eth|epfl|mit)\b"
)
_NOT_NAME = re.compile(
    r"(?i)depart|dept|faculty|division|group|science|engineering|anonymous|submission|paper|member|fellow|ieee"
    r"|received|accepted|version|author|independent|united|\busa\b|editor|e-?mail|january|february|september"
    r"|october|november|december|\b(?:the|of|for|in)\b"
)
_NAME = re.compile(
    r"(?:(?:[A-ZÀ-ÞĀ-Ž][^\W\d_]*(?:[.’'-]{1,2}[^\W\d_]+)*\.?|van|von|de[rnl]?|d[aiu]|dos|l[ae]|te[rn]|bin|al)(?: |$)){2,5}"
)
_MOST_AFFILIATIONS = 8


def title_lines(lines: Sequence[Line], typography: Typography, stated: str) -> list[Line]:
    """The largest type before the abstract, on the first page that has any. `stated` is the file's own claim."""
    for page in sorted({line.page for line in lines})[:2]:
        own = [line for line in lines if line.page == page]
        end = next(
            (i for i, line in enumerate(own) if _ABSTRACT.match(line.text) or _is_prose(own[i : i + 4])), len(own)
        )
        blocks = [block for block in _blocks(own[:end]) if _may_be_title(block, typography)]
        if blocks:
            return max(blocks, key=lambda block: _title_merit(block, stated))
    return []


def _is_prose(lines: Sequence[Line]) -> bool:
    is_even = all(same_size(line.size, lines[0].size) and line.size < 13 for line in lines)
    is_wide = all(line.box.width > 0.6 * line.column.width and line.box.left > line.column.left - 20 for line in lines)
    return len(lines) == 4 and is_even and is_wide and all(_is_sentence_like(line) for line in lines)


def _is_sentence_like(line: Line) -> bool:
    words = line.text.split()
    return line.word_count > 4 and sum(word[0].islower() for word in words) > 0.55 * len(words)


def _blocks(lines: Sequence[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        for block in blocks[-4:]:
            last = block[-1]
            is_alike = same_size(line.size, last.size) and (line.font.bold == last.font.bold or line.maths_share > 0.3)
            is_alike = is_alike or (line.text.isupper() and last.text.isupper() and 0.78 < line.size / last.size < 0.82)
            if is_alike and 0 <= line.baseline - last.baseline < 1.9 * last.size:
                block.append(line)
                break
        else:
            blocks.append([line])
    return blocks


def _may_be_title(block: list[Line], typography: Typography) -> bool:
    first, words = block[0], " ".join(line.text for line in block)
    stands_out = first.size > 1.08 * typography.size or first.font.bold or words.isupper()
    is_large_enough = first.size > 0.95 * typography.size
    return (
        stands_out
        and is_large_enough
        and sum(map(str.isalpha, words)) > 3
        and len(block) < 7
        and not _NOT_TITLE.search(words)
    )


def _title_merit(block: list[Line], stated: str) -> tuple[bool, float]:
    """A journal's name or logo may be a little larger than the title, but is shorter."""
    words = " ".join(line.text for line in block)
    is_stated = len(stated) > 15 and _letters(words) == _letters(stated)
    return is_stated, block[0].size * {1: 0.7, 2: 0.85, 3: 0.93}.get(len(words.split()), 1) + 0.3 * block[0].font.bold


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words)).casefold()


def abstract_lines(lines: Sequence[Line], typography: Typography) -> tuple[int, int, list[Line]]:
    """Among the lines before the first heading: where the abstract starts and ends, and its lines without its label."""
    label = next((index for index, line in enumerate(lines) if _ABSTRACT.match(line.text)), None)
    start = next((i for i in range(len(lines)) if _starts_prose(lines[i : i + 3])), None) if label is None else label
    if start is None:
        return len(lines), len(lines), []
    opening = _ABSTRACT.match(lines[start].text)
    rest = after(lines[start].spans, opening.end()) if opening else lines[start].spans
    found = [Line(rest, lines[start].column)] if rest else []
    end = start + 1
    for line in lines[end:]:
        is_aside = line.box.shared_width((found[0] if found else line).box) < 0 and line.size < found[0].size
        if not is_aside and not (line.word_count < 1 and line.maths_share):
            if _AFTER_ABSTRACT.match(line.text) or (found and _ends_abstract(found, line, typography)):
                break
            found.append(line)
        end += 1
    return start, end, found


def _starts_prose(lines: Sequence[Line]) -> bool:
    is_even = len(lines) == 3 and all(same_size(line.size, lines[0].size) for line in lines)
    is_inside = all(line.box.right > line.column.left for line in lines)
    return is_even and is_inside and sum(map(_is_sentence_like, lines)) > 1 and _is_sentence_like(lines[0])


def _ends_abstract(found: list[Line], line: Line, typography: Typography) -> bool:
    last, model = found[-1], found[min(1, len(found) - 1)]
    if len(found) > 1 and not same_size(line.size, model.size):
        return True
    has_stopped = last.text.endswith((".", "?", ")"))
    is_wider = len(found) > 2 and line.box.width > max(each.box.width for each in found) + 2 * line.size
    is_far = line.column is not last.column or line.page != last.page or not typography.follows(last, line, 2.2)
    return has_stopped and (is_wider or (is_far and last.slack > 2))


def people(lines: Sequence[Line]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The authors and their institutions, from the lines between the title and the abstract."""
    authors: list[str] = []
    institutions: list[str] = []
    setting = None
    for line in lines:
        for part, opener in _parts(line):
            if _INSTITUTION.search(part):
                if "@" not in part and len(part.split()) < 10 and part[0].isupper():
                    institutions.append(part)
            elif _NAME.fullmatch(part) and not _NOT_NAME.search(part):
                setting = setting or opener
                if opener == setting and not _follows_institution(line, part):
                    authors.append(recased(part) if not part.isupper() else part.title())
    return tuple(dict.fromkeys(authors)), tuple(dict.fromkeys(institutions))[:_MOST_AFFILIATIONS]


def _follows_institution(line: Line, part: str) -> bool:
    """In "Some University, New York" the place looks like a name."""
    return bool(_INSTITUTION.search(line.text.partition(part)[0]))


def _parts(line: Line) -> Iterator[tuple[str, tuple[str, int]]]:
    """The items of a line, each with the font and size in which it starts."""
    groups = [[line.spans[0]]]
    for before, span in pairwise(line.spans):
        ends_item = before.is_script or before.text.endswith((",", ";")) or span.left - before.right > 0.8 * line.size
        if ends_item or span.is_script or span.font.is_maths or before.font.is_maths:
            groups.append([])
        groups[-1].append(span)
    for group in groups:
        if not group[0].is_script:
            for part in re.split(r"[,;·•|]|(?:^| )(?:and|AND)(?: |$)|^& ", text_of(group)):
                if cleaned := part.strip(" *∗†‡§¶0123456789()\ufffd"):
                    yield cleaned, (group[0].font.name, round(max(span.size for span in group)))
