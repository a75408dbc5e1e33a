"""What a font's name and descriptor say about the text that is set in it."""

import re
from dataclasses import dataclass
from enum import StrEnum


class Alphabet(StrEnum):
    """What the ASCII letters of a font stand for."""

    TEXT = "text"
    VARIABLES = "variables"
    CALLIGRAPHIC = "calligraphic"
    BLACKBOARD = "blackboard"
    FRAKTUR = "fraktur"
    UNICODE = "unicode"  # an OpenType maths font, whose ASCII letters are upright
    SYMBOLS = "symbols"  # nothing: the codes are only places in the font


_ALPHABETS = {
    Alphabet.VARIABLES: r"^CM(?:BR)?MI|MathItalic|MathMI|MathMi|^r?(?:n|new)?[tp]xb?mi(?!a)|^R?MTMI|^MT2MI|^eur[mb]"
    r"|PazoMath|Math-?(?:Bold)?Italic|Math-Letters|^zx\w*mi",
    Alphabet.CALLIGRAPHIC: r"^CM(?:BR)?B?SY|MathSymbols|^(?:n|new)?[tp]xb?sys?\d*$|^rsfs|^EUS[MB]|Calligraph",
    Alphabet.BLACKBOARD: r"^MSBM|^bbm|^dsrom|^bbold|^[tp]xsyb|Blackboard",
    Alphabet.FRAKTUR: r"^EUF[MB]",
    Alphabet.SYMBOLS: r"^CMEX|MathExtension|^MSAM|^(?:n|new)?[tp]xb?(?:ex|sy|mia)|^MT2?(?:SY|EX)|^Symbol|^stmary|^wasy"
    r"|^lasy|MnSymbol|Dingbat|Wingding|^MT-?Extra|Mathematical-?Pi|MathPack|^LINE\d|^LCIRCLE|^esint|^AdvP4C4E"
    r"|^TeX-math|Awesome|[Ii]cons|[Mm]ar[Vv]o[Ss]ym",
    Alphabet.UNICODE: r"Math",
}
_BOLD = re.compile(
    r"(?i:bold|black|heavy|demi)|-Medi(?:Ital)?$|^(?:CM|SF|EC)(?:SS)?(?:B[XI\d]|MIB|SX)|T[BZ]I?$|\.BI?$|-Bd"
)
_ITALIC = re.compile(r"(?i:ital|obli|slant)|^(?:CM|SF|EC)(?:BX)?(?:TI|SL|BI|SSI)|T[BZ]?I$|\.B?I$|It$")
_MONOSPACED = re.compile(r"(?i:mono(?!type)|courier|consol|menlo|typewriter|NimbusMon|cursor)|^(?:CM|SF|EC)\w?TT|xtt")
_SMALL_CAPS = re.compile(r"CSC|^SF[CX]C|Caps|-SC")
_SUBSET = re.compile(r"^[A-Z]{6}\+|^[A-Z][a-z]{5}(?=Adv)|\+\w\w$")
_FIXED_PITCH_FLAG, _ITALIC_FLAG = 1, 64
_BOLD_WEIGHT = 600


@dataclass(frozen=True, slots=True)
class Font:
    name: str
    bold: bool = False
    italic: bool = False
    monospaced: bool = False
    small_caps: bool = False
    alphabet: Alphabet = Alphabet.TEXT

    @property
    def is_maths(self) -> bool:
        return self.alphabet is not Alphabet.TEXT


def describe(full_name: str, weight: int, flags: int) -> Font:
    name = _SUBSET.sub("", full_name)
    alphabet = next((each for each, pattern in _ALPHABETS.items() if re.search(pattern, name)), Alphabet.TEXT)
    is_regular = re.search(r"(?i)regu|roman$|light|book$", name)
    return Font(
        name,
        bold=bool(_BOLD.search(name)) or (weight >= _BOLD_WEIGHT and not is_regular and alphabet is Alphabet.TEXT),
        italic=bool(_ITALIC.search(name) or flags & _ITALIC_FLAG),
        monospaced=bool(_MONOSPACED.search(name) or flags & _FIXED_PITCH_FLAG) and alphabet is Alphabet.TEXT,
        small_caps=bool(_SMALL_CAPS.search(name)),
        alphabet=alphabet,
    )
