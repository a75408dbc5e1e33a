"""A paper as parsed sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ..exhibits import Exhibit
from ..paper import Paper, Paragraph, Section
from ..store import NoStore, Store
from ..text import RunKind, Steer, has_kind, plain, prose
from .parser import parse
from .projection import project
from .roles import Role, parents_of, roles_of
from .sentence import Sentence, tokens_of
from .splitting import split_paragraph

LONGEST_SENTENCE = 900  # characters; anything longer is a table or a list that was read as prose
CAPTION_SENTENCES = 1  # only the first gives a title


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """The abstract or one section, without its subsections. `steer` includes what the sections above it say."""

    index: int
    section: Section
    role: Role
    parent: int | None = None
    steer: Steer | None = None
    sentences: tuple[Sentence, ...] = ()

    @property
    def is_body(self) -> bool:
        """May a talk draw on it?"""
        if self.steer:
            return self.steer is Steer.PIN
        return self.role not in (Role.APPENDIX, Role.BOILERPLATE)


@dataclass(frozen=True, eq=False)
class Document:
    """`parts[0]` is the abstract, and `parts[i + 1]` is `paper.sections[i]`. `captions` is by exhibit id."""

    paper: Paper
    parts: tuple[Part, ...]
    captions: Mapping[str, tuple[Sentence, ...]]

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for part in self.parts for sentence in part.sentences)

    def lineage(self, part: Part) -> list[Part]:
        """The part, then the sections that hold it, from the inside out."""
        return [part] if part.parent is None else [part, *self.lineage(self.parts[part.parent])]


def split_paper(paper: Paper) -> Document:
    """The paper's sentences, unparsed."""
    captions = {exhibit.id: _caption_sentences(exhibit) for exhibit in paper.exhibits}
    return Document(paper, tuple(_with_sentences(paper)), captions)


def analyse(paper: Paper, parser: str | None = None, store: Store | None = None) -> Document:
    """Split the paper into sentences, and parse those that a talk may use."""
    unparsed = split_paper(paper)
    parts, captions = unparsed.parts, unparsed.captions
    shown = [exhibit for exhibit in paper.exhibits if exhibit.body]
    useful = [s for part in parts for s in part.sentences if part.is_body or s.steer is Steer.PIN]
    useful += [sentence for exhibit in shown for sentence in captions[exhibit.id][:CAPTION_SENTENCES]]
    wanted = {each: each.projection.string for each in useful if 0 < len(each.projection.string) <= LONGEST_SENTENCE}
    parses = parse(wanted.values(), parser, NoStore() if store is None else store, shelf=plain(paper.title))

    def parsed(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
        return tuple(
            replace(each, tokens=tokens_of(each.projection, parses[wanted[each]])) if each in wanted else each
            for each in sentences
        )

    return Document(
        paper,
        tuple(replace(part, sentences=parsed(part.sentences)) for part in parts),
        {name: parsed(sentences) for name, sentences in captions.items()},
    )


def _parts(paper: Paper) -> list[Part]:
    parts = [Part(0, Section(prose("Abstract"), paper.abstract), Role.ABSTRACT)]
    for section, role, above in zip(paper.sections, roles_of(paper.sections), parents_of(paper.sections), strict=True):
        parent = None if above is None else above + 1
        inherited = None if parent is None else parts[parent].steer
        parts.append(Part(len(parts), section, role, parent, section.steer or inherited))
    return parts


def _with_sentences(paper: Paper) -> Iterator[Part]:
    parts = _parts(paper)
    # Where the reader marked the citations, a "[3]" that it left as prose is something else.
    unmarked = not any(has_kind(each.text, RunKind.CITATION) for part in parts for each in part.section.paragraphs)
    count = 0
    for part in parts:
        sentences: list[Sentence] = []
        for paragraph_index, paragraph in enumerate(part.section.paragraphs):
            for place, text in enumerate(split_paragraph(paragraph, unmarked)):
                sentences.append(
                    Sentence(text, project(text), (), paragraph, count, part.index, paragraph_index, place)
                )
                count += 1
        yield replace(part, sentences=tuple(sentences))


def _caption_sentences(exhibit: Exhibit) -> tuple[Sentence, ...]:
    paragraph = Paragraph(exhibit.caption)
    part = 0 if exhibit.section is None else exhibit.section + 1
    return tuple(
        Sentence(text, project(text), (), paragraph, part=part, index_in_paragraph=place)
        for place, text in enumerate(split_paragraph(paragraph))
    )
