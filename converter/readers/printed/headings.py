"""What the words of a heading say about it."""

import re
from collections.abc import Set

_SMALL_WORDS = frozenset("a an and as at but by for from in of on or the to via vs with".split())  # noqa: SIM905

_CAPITALS_TO_ONE = 5  # in a heading that is set in capitals but holds a name such as "mRNA"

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


def recased(title: str, acronyms: Set[str] = frozenset()) -> str:
    """Mend the case of words set in capitals throughout, or in small capitals ("dIscussIon")."""
    if sum(map(str.isupper, title)) > _CAPITALS_TO_ONE * sum(map(str.islower, title)):
        title = re.sub(r"[^\W_]+(?:[’']S\b)?", lambda word: _recased_word(word[0], acronyms), title)
        return re.sub(r"(?:^|[:?.] )[a-z]", lambda start: start[0].upper(), title)
    return title.capitalize() if MAIN_PART.fullmatch(title) and title[0].islower() else title


def _recased_word(word: str, acronyms: Set[str]) -> str:
    if word.isupper() and word.lower() in _SMALL_WORDS:
        return word.lower()
    is_acronym = (
        word in acronyms or not word.isupper() or not re.search("[AEIOUY]", word) or any(map(str.isdigit, word))
    )
    return word if is_acronym else word.capitalize()
