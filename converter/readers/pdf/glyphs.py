"""From the glyphs of a page to spans: the parts of words that share a font and a baseline."""

import ctypes
import math
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from .fonts import Alphabet, Font, describe

UNKNOWN = "\ufffd"
_WORD_GAP = 0.17  # em: more than any kern, less than any space
_ASCENT, _DESCENT = 0.75, 0.22
_UNEVEN = (Alphabet.SYMBOLS, Alphabet.UNICODE)
_ACCENT_REACH = 200  # glyphs: an accent is listed somewhere in its line
_LINE_END_HYPHENS = (0x02, 0xAD, 0xFFFE)
_SPACES = frozenset((0x09, 0x0A, 0x0D, 0x20, 0xA0, 0x202F, *range(0x2002, 0x200B)))
_ACCENTS = dict(
    zip("´`¨ˆ˜ˇ¸˘˙˚˝¯˛", "\u0301\u0300\u0308\u0302\u0303\u030c\u0327\u0306\u0307\u030a\u030b\u0304\u0328", strict=True)
)
# Fonts with no Unicode map give TeX's own codes, in its OT1 or T1 encoding.
_TEX_CODES = {0x0B: "ff", 0x0C: "fi", 0x0E: "ffi", 0x0F: "ffl", 0x10: "“", 0x11: "”", 0x15: "–", 0x16: "—"} | {
    0x1B: "ff", 0x1C: "fi", 0x1D: "fl", 0x1E: "ffi", 0x1F: "ffl", 0x88: "•",
}  # fmt: skip

# Called for every glyph: an integer is much cheaper to make and compare than a typed pointer.
_object_address = ctypes.cast(
    raw.FPDFText_GetTextObject, ctypes.CFUNCTYPE(ctypes.c_void_p, raw.FPDF_TEXTPAGE, ctypes.c_int)
)


@dataclass(slots=True, eq=False)
class Span:
    """`spaced` is whether a space comes before it. `rise` is its height above its line's baseline, in em."""

    text: str
    font: Font
    size: float
    left: float
    right: float
    baseline: float
    top: float
    bottom: float
    spaced: bool
    page: int
    is_included: bool  # part of a picture
    rise: float = 0.0
    is_script: bool = False
    is_barred: bool = False  # a rule runs over or under it, as in a fraction or a root


class Setting(NamedTuple):
    font: Font
    size: float
    baseline: float
    is_included: bool


# The index, the character, its setting, its left and right edge, and whether a space comes before it.
Glyph = tuple[int, str, Setting, float, float, bool]


def to_display(page: pdfium.PdfPage) -> pdfium.PdfMatrix:
    """From the page's own coordinates to points from the top left of the page as it is shown."""
    left, bottom, right, top = page.get_bbox()
    return pdfium.PdfMatrix(
        *{
            0: (1, 0, 0, -1, -left, top),
            90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom),
            270: (0, -1, -1, 0, top, right),
        }[page.get_rotation()]
    )


class Glyphs:
    """The upright text of one page, in the order in which it is drawn."""

    def __init__(self, page: pdfium.PdfPage, number: int, own_text: set[int]) -> None:
        self._own_text = own_text
        self._text = page.get_textpage()
        self._display = to_display(page)
        self._number = number
        self._fonts: dict[int, Font] = {}
        self.count: int = self._text.count_chars()

    def spans(self) -> list[Span]:
        spans: list[Span] = []
        last, last_setting = None, None
        for index, character, setting, left, right, spaced in _with_accents(list(self._glyphs())):
            font, size, baseline, is_included = setting
            # The letters of a ligature all have its box, so a letter may start well before the last one ends.
            if last and setting == last_setting and not spaced and -2 * size < left - last.right < _WORD_GAP * size:
                last.text += character
                last.right = max(right, last.right)
            else:
                spaced = spaced or not last or left - last.right >= _WORD_GAP * max(size, last.size)
                top, bottom = baseline - _ASCENT * size, baseline + _DESCENT * size
                last = Span(
                    character, font, size, left, right, baseline, top, bottom, spaced, self._number, is_included
                )
                last_setting = setting
                spans.append(last)
            if font.alphabet in _UNEVEN or character == "√":
                self._fit_ink(last, index)
        return spans

    def _glyphs(self) -> Iterator[Glyph]:
        text, box, display = self._text.raw, raw.FS_RECTF(), self._display
        code_at, box_at = raw.FPDFText_GetUnicode, raw.FPDFText_GetLooseCharBox
        address, setting, spaced, high_surrogate = None, None, True, 0
        for index in range(self.count):
            code = code_at(text, index)
            if code in _SPACES:
                spaced = spaced or code not in (0x0A, 0x0D)
                continue
            if 0xD800 <= code < 0xDC00:
                high_surrogate = code
                continue
            if 0xDC00 <= code < 0xE000:
                code = 0x10000 + ((high_surrogate & 0x3FF) << 10) + (code & 0x3FF)
            if (current := _object_address(text, index)) != address:
                address, setting = current, self._setting(index, current) if current else None
            if setting and box_at(text, index, box):
                if display.a:
                    start, end = display.a * box.left + display.e, display.a * box.right + display.e
                else:
                    start, end = display.c * box.bottom + display.e, display.c * box.top + display.e
                if not math.isfinite(start + end):
                    continue
                is_plain = 0x20 < code < 0x7F and setting.font.alphabet is Alphabet.TEXT
                character = chr(code) if is_plain else self._character(index, code, setting.font)
                yield index, character, setting, min(start, end), max(start, end), spaced
                spaced = False

    def _character(self, index: int, code: int, font: Font) -> str:
        if code in _LINE_END_HYPHENS and (code != 0x02 or raw.FPDFText_IsHyphen(self._text, index)):
            return "-"
        if font.is_maths and raw.FPDFText_HasUnicodeMapError(self._text, index):
            return UNKNOWN
        if code in _TEX_CODES and not font.is_maths:
            return _TEX_CODES[code]
        return chr(code) if code < 0x110000 and unicodedata.category(chr(code)) not in ("Cc", "Co", "Cn") else UNKNOWN

    def _setting(self, index: int, address: int) -> Setting | None:
        """None for text that is turned, such as an axis label or a stamp in the margin."""
        matrix, x, y, display = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double(), self._display
        raw.FPDFText_GetMatrix(self._text, index, matrix)
        along, across = display.a * matrix.a + display.c * matrix.b, display.b * matrix.a + display.d * matrix.b
        if not abs(across) < 0.05 * along:
            return None
        raw.FPDFText_GetCharOrigin(self._text, index, x, y)
        size = abs(raw.FPDFText_GetFontSize(self._text, index) * (display.b * matrix.c + display.d * matrix.d))
        baseline = display.b * x.value + display.d * y.value + display.f
        if not (size >= 0.1 and math.isfinite(size + baseline)):
            return None
        font = self._font(raw.FPDFText_GetTextObject(self._text, index))
        return Setting(font, round(size, 1), round(baseline, 1), address not in self._own_text)

    def _font(self, text_object: Any) -> Font:
        handle = raw.FPDFTextObj_GetFont(text_object)
        key = ctypes.addressof(handle.contents) if handle else 0
        if key not in self._fonts:
            name = ctypes.create_string_buffer(256)
            raw.FPDFFont_GetBaseFontName(handle, name, len(name))
            weight, flags = raw.FPDFFont_GetWeight(handle), max(0, raw.FPDFFont_GetFlags(handle))
            self._fonts[key] = describe(name.value.decode("latin-1"), weight, flags)
        return self._fonts[key]

    def _fit_ink(self, span: Span, index: int) -> None:
        """Tall brackets and operators hang far below their origin."""
        _, top, _, bottom = self._display.on_rect(*self._text.get_charbox(index))
        is_first = len(span.text) == 1
        span.top, span.bottom = (top, bottom) if is_first else (min(span.top, top), max(span.bottom, bottom))


def _with_accents(glyphs: list[Glyph]) -> list[Glyph]:
    """TeX draws an accent as a glyph of its own. It goes to the letter under it, and the spaces around it go."""
    places = [at for at, glyph in enumerate(glyphs) if glyph[1] in _ACCENTS and not glyph[2].font.monospaced]
    attached = set()
    for at in places:
        _, accent, setting, left, right, _ = glyphs[at]
        for near in range(min(at + _ACCENT_REACH, len(glyphs)) - 1, max(at - _ACCENT_REACH, -1), -1):
            index, letter, own, start, end, spaced = glyphs[near]
            is_under = start <= (left + right) / 2 < end and abs(own.baseline - setting.baseline) < own.size / 2
            if is_under and letter[0].isalpha() and letter not in _ACCENTS:
                letter = unicodedata.normalize("NFC", letter.replace("ı", "i") + _ACCENTS[accent])
                glyphs[near] = index, letter, own, start, end, spaced
                attached.add(at)
                break
    for at in attached - {len(glyphs) - 1}:
        glyphs[at + 1] = (*glyphs[at + 1][:5], False)
    return [glyph for at, glyph in enumerate(glyphs) if at not in attached] if attached else glyphs
