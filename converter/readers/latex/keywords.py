"""The keywords of the algorithm packages. Names are in lower case, since the packages differ only in that."""

from typing import NamedTuple


class Keyword(NamedTuple):
    """`words` is what it prints, with `#` for each argument. `shift` changes the indent before and after its line."""

    words: str
    shift: tuple[int, int] = (0, 0)
    starts_line: bool = True


_OPENS, _MIDDLE, _CLOSES = (0, 1), (-1, 1), (-1, 0)
_HEADERS = {"require": "Require:", "ensure": "Ensure:", "input": "Input:", "output": "Output:"}
_CONNECTIVES = ("and", "or", "not", "xor", "to", "true", "false", "return")

# algorithmic and algpseudocode
LINE_KEYWORDS = {
    **dict.fromkeys(("state", "statex", "item"), Keyword("")),
    **{name: Keyword(words) for name, words in _HEADERS.items()},
    **{name: Keyword(f"{name} ", starts_line=name == "return") for name in _CONNECTIVES},
    **{
        f"end{name}": Keyword(f"end {name}", _CLOSES)
        for name in ("if", "for", "while", "loop", "function", "procedure")
    },
    **dict.fromkeys(("elsif", "elseif"), Keyword("else if # then", _MIDDLE)),
    "if": Keyword("if # then", _OPENS),
    "else": Keyword("else", _MIDDLE),
    "for": Keyword("for # do", _OPENS),
    "forall": Keyword("for all # do", _OPENS),
    "foreach": Keyword("for each # do", _OPENS),
    "while": Keyword("while # do", _OPENS),
    "loop": Keyword("loop", _OPENS),
    "repeat": Keyword("repeat", _OPENS),
    "until": Keyword("until #", _CLOSES),
    "function": Keyword("function #(#)", _OPENS),
    "procedure": Keyword("procedure #(#)", _OPENS),
    "print": Keyword("print "),
    "call": Keyword("#(#)", starts_line=False),
    "comment": Keyword(" // #", starts_line=False),
    "lcomment": Keyword("// #"),
}

# algorithm2e, where "@" is an argument that holds an indented block and "|" starts a new line
BLOCK_KEYWORDS = {
    **{"kwin": "Input: #|", "kwout": "Output: #|", "kwdata": "Data: #|", "kwresult": "Result: #|"},
    **{prefix + "if": "|if # then@" for prefix in ("", "u", "l")},
    **{prefix + "elseif": "|else if # then@" for prefix in ("", "u", "l")},
    **{prefix + "else": "|else@" for prefix in ("", "u", "l")},
    **dict.fromkeys(("eif", "leif"), "|if # then@else@"),
    **dict.fromkeys(("for", "lfor"), "|for # do@"),
    **dict.fromkeys(("foreach", "lforeach"), "|for each # do@"),
    **dict.fromkeys(("while", "lwhile"), "|while # do@"),
    **dict.fromkeys(("case", "ucase", "lcase"), "|case # do@"),
    **dict.fromkeys(("return", "kwret"), "return #"),
    **dict.fromkeys(("tcp", "tcc"), " // #|"),
    **{"forall": "|for all # do@", "switch": "|switch # do@", "other": "|otherwise@", "begin": "|begin@"},
    **{"repeat": "|repeat~until #|", "kwto": "to "},
}
# What each of algorithm2e's declarations makes, with "%" for the declared words.
DECLARED_KEYWORDS = {
    **{"SetKw": "% ", "SetKwInOut": "|%: #|", "SetKwInput": "|%: #|", "SetKwData": "%", "SetKwFunction": "%(#)"},
    **{"SetKwArray": "%[#]", "SetKwProg": "|% #@", "SetKwFor": "|% #@", "SetKwBlock": "|%@"},
    **{"SetKwRepeat": "|%~while #|", "SetKwComment": " // #|"},
}


def starts_numbered_line(name: str) -> bool:
    keyword = LINE_KEYWORDS.get(name.lower())
    return bool(keyword and keyword.starts_line) and name.lower() not in (*_HEADERS, "statex") and name != "Return"
