"""What the words of a heading say about it."""

import re

_SMALL_WORDS = frozenset("a an and as at but by for from in of on or the to via vs with".split())  # noqa: SIM905

MAIN_PART = re.compile(
    r"(?i)introduction|background|related works?|(?:(?:materi[ae]ls?|patients|subjects) and )?methods?|methodology"
    r"|methods and materials|experiments|results(?: and discussions?)?|(?:general )?discussion"
    r"|(?:summary and )?conclusions?(?: and future work)?|concluding remarks"
)
BACK_MATTER = re.compile(
    r"(?i)(?:acknowledge?ments?|funding|financial (?:support|disclosure)|competing interests?|conflicts? of interests?"
    r"|declarations?|disclosure|authors?[’']?s? (?:contributions?|details|information)|(?:data|code) availability"
    r"|supporting information|additional information|reporting summary|online content|abbreviations|orcid|notes$"
    r"|publisher[’']s note|open access)\b"
)
THEOREM = re.compile(
    r"(?i)(?:theorem|lemma|corollary|proposition|definition|remark|example|assumption|claim|conjecture) ?[A-Z]?\.?\d"
    r"|proof\b(?:\.|:|$)"
)


def level_of(number: str) -> int:
    return number.count(".") + 1


def recased(title: str) -> str:
    """Mend the case of words set in small capitals ("dIscussIon") or in capitals throughout."""
    if title.isupper() and any(len(word) > 5 and word.isalpha() for word in title.split()):
        words = [_recased_word(word) for word in title.split()]
        title = " ".join(words)
    elif MAIN_PART.fullmatch(title) and not title[0].isupper():
        title = title.lower()
    else:
        return title
    return title[:1].upper() + title[1:]


def _recased_word(word: str) -> str:
    if word.lower() in _SMALL_WORDS:
        return word.lower()
    is_acronym = not re.search("[AEIOUY]", word) or any(map(str.isdigit, word))
    return word if is_acronym else re.sub(r"[^\W\d_]+(?:[’']S)?", lambda part: part[0].capitalize(), word)
