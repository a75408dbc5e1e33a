"""Damage decks at random for a bounded time: `python -m tests.output.fuzz_markers [SECONDS [SEED]]`.

A damaged deck is either refused, or updated with no line of the author's lost and soon at rest.
"""

import itertools
import random
import sys
import time

from paper2beamer.output.draft import lines_of
from paper2beamer.output.record import UnreadableError
from paper2beamer.output.saved import SYNTAXES, interpret
from paper2beamer.output.update import update
from tests.output.drafts import FORMATS, Author, generated

SCRAPS = [
    *("", " ", "---", "***", "```", "~~~", "$$", "<!--", "-->", "{", "}", "%", "\r", "\x0c", "\u2028", "\udcff"),
    *("\\begin{frame}", "\\end{frame}", "\\begin{document}", "\\end{document}", "% \\end{frame}"),
]


def damaged(text, chance):
    lines = lines_of(text)
    for number in range(chance.randint(1, 6)):
        at, other = chance.randrange(len(lines)), chance.randrange(len(lines))
        line, cut = lines[at], chance.randrange(len(lines[at]) + 1)
        lines[at] = chance.choice(
            [
                "",
                line + lines[other],
                line + "".join(lines[other : other + 4]),
                line + chance.choice(SCRAPS) + "\n",
                line[:cut] + chance.choice(SCRAPS) + line[cut + chance.randint(0, 1) :],
                f"{line}MINE{number}\n",
                f"MINE{number}\n{line}",
            ]
        )
    return "".join(lines).encode(errors="surrogateescape")


def talk(chance):
    names = chance.sample("abcde", chance.randint(1, 5))
    return {name: name + chance.choice("xy") for name in (sorted(names) if chance.random() < 0.7 else names)}


def try_seed(seed):
    """Whether the deck was accepted."""
    chance = random.Random(seed)
    to = chance.choice(FORMATS)
    content = damaged(Author(to, talk(chance), needs={"a": ["\\usepackage{a}"]}).text, chance)
    try:
        saved = interpret(content, to)
    except UnreadableError:
        return False
    again = SYNTAXES[to].parse(SYNTAXES[to].compose(saved.draft))
    assert [piece.text for piece in again.slides] == [piece.text for piece in saved.draft.slides]
    new = generated(to, talk(chance), needs={"b": ["\\usepackage{b}"]})
    once = update(saved, new).saved.content
    # Taking out a stray marker can join another to its slide again, which the second run then refreshes.
    twice = update(interpret(once, to), new).saved.content
    assert twice.count(b"MINE") == content.count(b"MINE")
    assert update(interpret(twice, to), new).saved.content == twice
    return True


def main(seconds=60, first_seed=0):
    deadline, accepted, failed = time.monotonic() + seconds, 0, []
    for seed in itertools.count(first_seed):
        try:
            accepted += try_seed(seed)
        except Exception as error:
            failed.append(f"seed {seed}: {error!r}")
        if time.monotonic() > deadline:
            break
    print(*failed[:20], f"{seed - first_seed + 1} decks, {accepted} accepted, {len(failed)} failures", sep="\n")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
