"""What a section does in the paper, going by its heading and its place."""

import re
from collections.abc import Sequence
from enum import StrEnum

from ..paper import Section
from ..text import plain


class Role(StrEnum):
    ABSTRACT = "abstract"
    INTRODUCTION = "introduction"
    BACKGROUND = "background"
    RELATED_WORK = "related work"
    METHOD = "method"
    EVALUATION = "evaluation"
    DISCUSSION = "discussion"
    CONCLUSION = "conclusion"
    BOILERPLATE = "boilerplate"
    APPENDIX = "appendix"


# The first match wins.
HEADINGS = {
    Role.BOILERPLATE: r"acknowledg|^references$|^bibliography|^funding|(?:competing|conflicts? of|declarations? of) int"
    r"|^authors?\W*s?\W+(?:contrib|inform|details)|contribution statement|^(?:data|code|software)\b.*availability"
    r"|^availability|^ethic(?:s|al) (?:statement|approval|consid)|^ethics$|checklist|^disclosure|^declarations?$"
    r"|reproducibility statement|^orcid|^key ?words|^abbreviations|^consent|^supporting information|^impact statement"
    r"|^broader impact"
    r"|^(?:paper )?(?:outline|organi[sz]ation|roadmap)(?: of th\w+ \w+)?$|^structure of th\w+ (?:paper|article|thesis)",
    Role.APPENDIX: r"^appendi|^supplement",
    Role.INTRODUCTION: r"^introduction|^motivation",
    Role.RELATED_WORK: r"(?:related|previous|prior|earlier|existing) (?:work|research|art|stud|approach|liter)"
    r"|literature|state of the art",
    Role.CONCLUSION: r"conclu|^summary|future (?:work|direction|research)|outlook|final remarks|^perspectives",
    Role.BACKGROUND: r"background|preliminar|^notation",
    Role.EVALUATION: r"experiment|evaluat|results?\b|empirical|^benchmarks|case stud|ablation|^findings|^simulations?$"
    r"|^(?:error |qualitative |quantitative )?analysis$|^performance$|^validation|^numerical",
    Role.DISCUSSION: r"discussion|limitation|threats to",
    Role.METHOD: r"method|approach",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in HEADINGS.items()}
# A subsection has its parent's role unless its own heading names one of these.
_OVERRIDING = (Role.BOILERPLATE, Role.RELATED_WORK)


def role_by_heading(heading: str) -> Role | None:
    words = re.sub(r"^(?:[\d.]+|[IVX]+\.)\s+", "", heading).lower().strip(" .:")
    return next((role for role, pattern in _PATTERNS.items() if pattern.search(words)), None)


def parents_of(sections: Sequence[Section]) -> list[int | None]:
    """For each section, the index of the section that holds it."""
    parents: list[int | None] = []
    open_sections: list[int] = []
    for index, section in enumerate(sections):
        while open_sections and sections[open_sections[-1]].level >= section.level:
            open_sections.pop()
        parents.append(open_sections[-1] if open_sections else None)
        if section.title:
            open_sections.append(index)
    return parents


def roles_of(sections: Sequence[Section]) -> list[Role]:
    roles: list[Role] = []
    for section, parent in zip(sections, parents_of(sections), strict=True):
        named = role_by_heading(plain(section.title))
        if section.appendix:
            roles.append(Role.APPENDIX)
        elif parent is not None and roles[parent] is not Role.BOILERPLATE:
            overrides = named in _OVERRIDING and roles[parent] is not Role.APPENDIX
            roles.append(named if named and overrides else roles[parent])
        elif parent is not None:
            roles.append(Role.BOILERPLATE)
        else:
            roles.append(named or _role_by_place(roles))
    return roles


def _role_by_place(before: Sequence[Role]) -> Role:
    if not before:
        return Role.INTRODUCTION
    follows_results = before[-1] in (Role.EVALUATION, Role.DISCUSSION) and Role.METHOD in before
    return before[-1] if follows_results else Role.METHOD
