"""The title, the lines under it and the abstract."""

import re
from collections.abc import Sequence

from ..printed.labels import caption_opening
from .lines import Line, after
from .pages import Page
from .typography import Typography, same_size

_ABSTRACT = re.compile(r"(?:(?i:a ?b ?s ?t ?r ?a ?c ?t)|Summary|SUMMARY)(?:$|[.:—–-] ?| (?=[A-Z]))")
_AFTER_ABSTRACT = re.compile(
    r"(?i)key ?words|index terms|ccs concepts|(?:\d+ )?(?:acm|ams|mathematics) (?:subject|reference)|©|copyright"
    r"|categories and subject|subject headings|unified astronomy"
    r"|pacs\b|msc\b|jel\b|additional key|contents$|doi:|(?:\S+ )?(?:associate|track) editor"
)
_MOST_BYLINES = 80
_NOT_TITLE = re.compile(
    r"(?i)^(?:(?:journal|proceedings|transactions) o[fn]|arxiv:|(?:research|original|review) (?:article|paper)$"
    r"|(?:article|preprint|open access|letters?|contents)$|chapter \d|\d+\.? introduction)"
    r"|manuscript no|\b(?:journal of|vol\. ?\d)"
)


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


def abstract_label(lines: Sequence[Line]) -> int | None:
    return next((index for index, line in enumerate(lines) if _ABSTRACT.match(line.text)), None)


def split_abstract(lines: Sequence[Line], typography: Typography) -> tuple[list[Line], list[Line]]:
    """Part the lines before the first heading into the abstract, without its label, and what follows it."""
    start = abstract_label(lines)
    if start is None:
        start = next((index for index in range(len(lines)) if _starts_prose(lines[index : index + 3])), None)
    if start is None:
        return [], list(lines)
    label = _ABSTRACT.match(lines[start].text)
    rest = after(lines[start].spans, label.end()) if label else lines[start].spans
    found = [Line(rest, lines[start].column)] if rest else []
    for end, line in enumerate(lines[start + 1 :], start + 1):
        is_aside = (
            line.box.shared_width((found or [lines[start]])[0].box) < 0 and line.box.right < lines[start].box.left - 60
        )
        if is_aside or (not line.word_count and line.maths_share):
            continue
        if _AFTER_ABSTRACT.match(line.text) or (found and _ends_abstract(found, line, typography)):
            return found, list(lines[end:])
        found.append(line)
    return found, []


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


def byline(page: Page, title: Sequence[Line]) -> list[Line]:
    """What stands under the title, down to the abstract, the text or a picture, in rows whatever the columns."""
    top = title[-1].baseline
    lines = [line for line in page.lines if line.baseline > top + 1]
    starts = (line for at, line in enumerate(lines) if _ends_byline(line) or _starts_prose(lines[at : at + 3]))
    bottom = min((line.box.top for line in starts if line.box.right > line.column.left), default=page.area.bottom)
    captions = [line.box.top for line in lines if caption_opening(line.text)]
    if captions and min(captions) < bottom:
        bottom = min([*captions, *(box.top for box in page.graphics if box.top > top and box.height > 30)])
    inside = (line for line in lines if line.baseline < bottom and line.box.right > title[0].column.left)
    return sorted(inside, key=lambda line: (round(line.baseline), line.box.left))[:_MOST_BYLINES]


def _ends_byline(line: Line) -> bool:
    is_first_heading = (
        re.match(r"[1I]\.? [A-Z]\w{3}", line.text) and not line.spans[0].is_script and "," not in line.text
    )
    is_strong = line.font.bold or line.font.small_caps or line.text.isupper()
    is_known = re.fullmatch(r"(?i)(?:[1I]\.? )?introduction|contents", line.text)
    return bool(_ABSTRACT.match(line.text) or is_known or (is_first_heading and is_strong))
