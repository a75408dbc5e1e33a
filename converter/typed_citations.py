"""How citations look where they are plain characters: "(Ng, 2020)", "Ng et al. (2020)" and "[3]"."""

import re

_NAME = r"(?:(?:van|von|de|der|den|del|di|da|le|la) )*[A-ZÀ-ÞŁŠŽČ][\w'’-]+(?: [A-Z][a-z][\w'’-]+)?"
_SURNAME = r"(?:(?:van|von|de|der) )*[A-ZÀ-ÞŁŠŽČ][\w'’-]+"
_YEARS = r"(?:19|20)\d\d[a-z]?(?:[,;] ?(?:(?:19|20)\d\d[a-z]?|[a-z]\b))*"
_WORK = rf"{_NAME}(?:,|,? et\.? al\.? ?,?|(?:, {_NAME})*,? (?:and|&) {_NAME},?) ?{_YEARS}"
_AUTHOR_YEAR = (
    rf"[(\[] ?(?:(?:e\.g\.|cf\.|see),? )?{_WORK}(?: ?[;,] ?{_WORK})*(?:,? inter alia)?[ ;]*[)\]]"
    rf"|\b{_SURNAME}(?: et\.? al\.?,?| (?:and|&) {_SURNAME})? ?[(\[]{_YEARS}[)\]]"
)
TYPED = re.compile(_AUTHOR_YEAR)
TYPED_OR_NUMBERED = re.compile(_AUTHOR_YEAR + r"|(?<![^\s.,])\[[1-9]\d{0,2}(?: ?[,–-] ?[1-9]\d{0,2})*\]")
