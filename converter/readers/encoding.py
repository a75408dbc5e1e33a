"""Bytes to text, for files saved by any editor on any system."""

import codecs
import re
import unicodedata

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Latin-1 is read as Windows-1252, its superset, since files that declare the one often hold the other's quotes.
_INPUTENC = {
    "latin1": "cp1252",
    "ansinew": "cp1252",
    "latin9": "iso8859-15",
    "applemac": "mac-roman",
    **{name: name for name in ("latin2", "latin3", "latin4", "latin5", "koi8-r", "koi8-u", "cp437", "cp850")},
    **{name: name for name in ("cp852", "cp866", "cp1250", "cp1251", "cp1252", "cp1257")},
}
_DECLARATION = re.compile(rb"(?m)^[^%\n]{0,200}\\usepackage\s*\[([\w-]+)\]\s*\{inputenc\}")
_CONTROLS = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\u200b\ufeff\u00ad]")
_SAMPLE = 8192
_BINARY_SHARE = 0.03  # of control characters; random bytes have over 10%, and text next to none


class BinaryFileError(ValueError):
    """The bytes are not text in any encoding."""


def declared_encoding(data: bytes) -> str | None:
    """The 8-bit encoding that a main file's `inputenc` option names."""
    found = _DECLARATION.search(data[: 10 * _SAMPLE])
    return _INPUTENC.get(found[1].decode()) if found else None


def decode(data: bytes, declared: str | None = None) -> str:
    """Composed Unicode with `\\n` line ends and no control characters. Valid UTF-8 wins over `declared`."""
    text = _characters(data, declared)
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > 1 + _BINARY_SHARE * len(sample):
        raise BinaryFileError
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\f", "\n")
    return unicodedata.normalize("NFC", _CONTROLS.sub("", text))


def _characters(data: bytes, declared: str | None) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        if declared:
            return data.decode(declared, errors="replace")
    # Byte by byte, so that a UTF-8 file with one pasted Windows quote keeps its other accents.
    mixed = data.decode("utf-8-sig", errors="surrogateescape")
    return mixed.translate({0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)})


def _wide_encoding(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    # Without a mark, UTF-16 shows in the zero half of every ASCII character.
    sample = data[:_SAMPLE]
    for offset, name in ((1, "utf-16-le"), (0, "utf-16-be")):
        if sample[offset::2].count(0) > len(sample) / 4:
            return name
    return None
