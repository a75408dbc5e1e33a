"""Commands that stand for characters or for a style of type."""

import re
import unicodedata
from functools import cache

from ...maths.characters import ACCENTS
from ...text import Style

NO_BREAK_SPACE = "\u00a0"

# The common ones, and those that pylatexenc lacks; its own table, which is slow to import, has the rest.
SYMBOLS = {
    **{character: character for character in "%&#_${}"},
    **{"ldots": "…", "dots": "…", "textellipsis": "…", "textendash": "–", "textemdash": "—", "slash": "/"},
    **{"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "i": "ı", "j": "ȷ", "ae": "æ", "AE": "Æ", "oe": "œ"},
    **{"OE": "Œ", "aa": "å", "AA": "Å", "S": "§", "P": "¶", "dag": "†", "ddag": "‡", "pounds": "£", "euro": "€"},
    **{"LaTeX": "LaTeX", "TeX": "TeX", "LaTeXe": "LaTeX2e", "BibTeX": "BibTeX", "XeTeX": "XeTeX", "LuaTeX": "LuaTeX"},
    **{"textbackslash": "\\", "textasciitilde": "~", "textasciicircum": "^", "textunderscore": "_", "textbar": "|"},
    **{"textless": "<", "textgreater": ">", "textbraceleft": "{", "textbraceright": "}", "textdollar": "$"},
    **{"textquotesingle": "'", "textquotedbl": '"', "textquoteleft": "‘", "textquoteright": "’", "lq": "‘", "rq": "’"},
    **{"textquotedblleft": "“", "textquotedblright": "”", "glqq": "„", "grqq": "“", "og": "«", "fg": "»"},
    **{"textdegree": "°", "degree": "°", "celsius": "°C", "textcelsius": "°C", "textmu": "µ", "micro": "µ"},
    **{"ohm": "Ω", "texttimes": "×", "textpm": "±", "textminus": "−", "textbullet": "•", "permil": "‰"},
    **{"copyright": "©", "textcopyright": "©", "textregistered": "®", "texttrademark": "™", "textdagger": "†"},
    **{"checkmark": "✓", "Checkmark": "✓", "CheckmarkBold": "✓", "faCheck": "✓", "cmark": "✓", "xmark": "✗"},
    **{"XSolidBrush": "✗", "XSolid": "✗", "faTimes": "✗", "CIRCLE": "●", "Circle": "○", "LEFTcircle": "◐"},
    **{"guillemetleft": "«", "guillemetright": "»", "EUR": "€", "textapprox": "≈", "textrightarrow": "→"},
    **{"hyp": "-", "nobreakdash": "", "textvisiblespace": "␣", "texttildelow": "~", "lbrack": "[", "rbrack": "]"},
    **{"figurename": "Figure", "tablename": "Table", "appendixname": "Appendix", "abstractname": "Abstract"},
    **{"refname": "References", "bibname": "References", "proofname": "Proof", "ackname": "Acknowledgements"},
}
DINGBATS = {"51": "✓", "52": "✓", "53": "✗", "54": "✗", "55": "✗", "56": "✗", "72": "★", "108": "●", "109": "○"} | {
    str(first + index): f"({index + 1})" for first in (172, 182, 192, 202) for index in range(10)
}
SPACES = {
    **dict.fromkeys(("quad", "qquad", "enspace", "enskip", "space", "hfill", "hfil", "break", ";", ":", ">"), " "),
    "newblock": " ",
    **dict.fromkeys((",", "thinspace", "nobreakspace"), NO_BREAK_SPACE),
}
STYLE_COMMANDS = {
    **dict.fromkeys(("emph", "textit", "textsl"), Style.ITALIC),
    **dict.fromkeys(("underline", "uline", "uuline", "uwave", "dashuline", "dotuline"), Style.UNDERLINE),
    "textbf": Style.BOLD,
    "textsc": Style.SMALL_CAPS,
    "textsuperscript": Style.SUPERSCRIPT,
    "textsubscript": Style.SUBSCRIPT,
}
# Typewriter type is a kind of run and not a style, so it has no flag here.
STYLE_SWITCHES = {
    **dict.fromkeys(("em", "it", "itshape", "sl", "slshape"), Style.ITALIC),
    **dict.fromkeys(("bf", "bfseries", "boldmath"), Style.BOLD),
    **dict.fromkeys(("sc", "scshape"), Style.SMALL_CAPS),
    **dict.fromkeys(("rm", "sf", "tt", "normalfont", "upshape", "mdseries", "rmfamily", "sffamily"), Style.PLAIN),
    "ttfamily": Style.PLAIN,
}
_GREEK_IN_TEXT = re.compile(r"(?i)^text(?=alpha|[bz]eta|gamma|delta|epsilon|theta|kappa|lambda|sigma|tau|[pc]hi|omega)")
_GERMAN = dict(zip("aouAOUs`'=~", "äöüÄÖÜß„“--", strict=True)) | {"-": "", "|": ""}
_LIGATURES = {"---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "!`": "¡", "?`": "¿"}
_LIGATURE = re.compile("|".join(map(re.escape, sorted(_LIGATURES, key=len, reverse=True))))


def with_ligatures(text: str) -> str:
    text = _LIGATURE.sub(lambda found: _LIGATURES[found[0]], text)
    return re.sub(r"(‘[^‘']*)'(?![a-z])", r"\1’", text) if "‘" in text else text


def with_german_shorthands(text: str) -> str:
    return re.sub(r'"(.)', lambda found: _GERMAN.get(found[1], found[0]), text)


def accented(name: str, letters: str) -> str:
    if not letters:
        return name if name in "~^" else ""
    base = {"ı": "i", "ȷ": "j"}.get(letters[0], letters[0])
    return unicodedata.normalize("NFC", base + ACCENTS[name]) + letters[1:]


@cache
def rare_symbol(name: str) -> str | None:
    from pylatexenc.latex2text import get_default_latex_context_db

    specification = get_default_latex_context_db().get_macro_spec(_GREEK_IN_TEXT.sub("", name))
    replacement = specification and specification.simplify_repl
    return replacement if isinstance(replacement, str) and len(replacement) == 1 else None
