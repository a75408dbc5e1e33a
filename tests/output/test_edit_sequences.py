"""Seeded random sequences of edits to a deck and revisions of its paper, against a model of what must hold."""

import itertools

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from tests.output.drafts import Author

NAMES = list("abcdefg")
places = st.integers(0, 50)


class Editing(RuleBasedStateMachine):
    to = "beamer"

    def __init__(self):
        super().__init__()
        self.fresh_words = (f"w{number}" for number in itertools.count())
        self.talk = {name: next(self.fresh_words) for name in NAMES[:4]}
        self.author = Author(self.to, self.talk)
        self.written = {}  # the words of slides that the author edited or added
        self.deleted = set()

    def pick(self, place, but=None):
        headings = [name for name in self.author.headings if name != but]
        return headings[place % len(headings)]

    @precondition(lambda self: self.author.headings)
    @rule(place=places)
    def edit(self, place):
        name = self.pick(place)
        self.written[name] = next(self.fresh_words)
        self.author.edit(name, self.written[name])

    @precondition(lambda self: self.author.headings)
    @rule(place=places)
    def add(self, place):
        word = next(self.fresh_words)
        self.author.add_after(self.pick(place), word, word)
        self.written[word] = word

    @precondition(lambda self: self.author.headings)
    @rule(place=places, leave_marker=st.booleans())
    def delete(self, place, leave_marker):
        name = self.pick(place)
        if leave_marker:
            self.author.replace(self.author.slide(name, marker=False), "% gone\n" if self.to == "beamer" else "")
        else:
            self.author.delete(name)
        self.written.pop(name, None)
        self.deleted.add(name)

    @precondition(lambda self: len(self.author.headings) > 1)
    @rule(place=places, other=places)
    def move(self, place, other):
        name = self.pick(place)
        self.author.move_after(self.pick(other, but=name), name)

    @rule(names=st.sets(st.sampled_from(NAMES), min_size=1), reworded=st.sets(st.sampled_from(NAMES)))
    def revise(self, names, reworded):
        before = self.author.headings
        self.regenerate(sorted(names), reworded)
        if self.was_in_order:
            survivors = [name for name in before if name in self.author.headings]
            assert [name for name in self.author.headings if name in before] == survivors

    @rule(names=st.permutations(NAMES))
    def reorder(self, names):
        self.regenerate(names[:5], ())

    @precondition(lambda self: any(name in self.talk for name in (*self.written, *self.deleted)))
    @rule(place=places)
    def refresh(self, place):
        names = sorted(name for name in (*self.written, *self.deleted) if name in self.talk)
        name = names[place % len(names)]
        self.written.pop(name, None)
        self.deleted.discard(name)
        self.regenerate(list(self.talk), (), refresh=[name])

    def regenerate(self, names, reworded, refresh=()):
        self.was_in_order = list(self.talk) == sorted(self.talk)
        unchanged = {name: words for name, words in self.talk.items() if name not in reworded}
        self.talk = {name: unchanged.get(name) or next(self.fresh_words) for name in names}
        self.author.run(self.talk, refresh)

        expected = {name: words for name, words in self.talk.items() if name not in self.deleted} | self.written
        assert sorted(zip(self.author.headings, self.author.words, strict=True)) == sorted(expected.items())
        once = self.author.text
        assert self.author.run(self.talk) == []
        assert self.author.text == once


class EditingMarp(Editing):
    to = "marp"


TestBeamer, TestMarp = Editing.TestCase, EditingMarp.TestCase
TestBeamer.settings = TestMarp.settings = settings(max_examples=40, stateful_step_count=20, phases=[Phase.generate])
