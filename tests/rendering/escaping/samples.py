"""Texts made of whatever LaTeX or Markdown gives a meaning to."""

import random
import string

from paper2beamer.text import Run, RunKind, Style

TRAPS = [
    *string.punctuation, *"ab1  é", "--", "---", "''", ",,", "!`", "<<", "**", "__", "~~", "$$", "^^M", "1.", "2)",
    ":smile:", ":+1:", "&amp;", "&#65;", "<b>", "<!--", "-->", "<script>", "![a](b)", "[a]: b", "http://a.org/x_y",
    "www.a.org", r"\input{x}", r"\end{frame}", "<2->", "™", "✔", "©", "↔",
]  # fmt: skip
STYLES = [Style.PLAIN] * 4 + [Style.ITALIC, Style.BOLD, Style.ITALIC | Style.BOLD, Style.UNDERLINE, Style.SMALL_CAPS]
KINDS = [RunKind.TEXT] * 5 + [RunKind.CODE, RunKind.LINK, RunKind.CITATION]
ADDRESS = "https://example.org/a_b~c?d=1&e=%20(f)#g"


def random_texts(count, with_maths=False, styles=STYLES):
    chance = random.Random(0)

    def run():
        if with_maths and chance.random() < 0.2:
            return Run(chance.choice(["x", "|a|<b", r"\|a\|_*", r"\$", "a*b*c"]), RunKind.MATHS, chance.choice(styles))
        words = "".join(chance.choices(TRAPS, k=chance.randint(1, 3)))
        return Run(words, chance.choice(KINDS) if words.strip() else RunKind.TEXT, chance.choice(styles), (ADDRESS,))

    texts = (tuple(run() for _ in range(chance.randint(1, 4))) for _ in range(count))
    return [text for text in texts if any(run.text.strip() for run in text)]


def squeezed(words):
    return "".join(words.split())
