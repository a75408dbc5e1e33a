"""The numbers and units of siunitx, and simple chemical formulas, as Unicode text."""

import re
from collections.abc import Iterable, Mapping

from .commands import Role
from .nodes import Command, string


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in pairs.split())


_PREFIXES = _table(
    """yocto=y zepto=z atto=a femto=f pico=p nano=n micro=µ milli=m centi=c deci=d deca=da hecto=h kilo=k mega=M
    giga=G tera=T peta=P exa=E zetta=Z kibi=Ki mebi=Mi gibi=Gi tebi=Ti mu=µ textmu=µ upmu=µ"""
)
_UNITS = _table(
    """metre=m meter=m second=s gram=g kilogram=kg ampere=A kelvin=K mole=mol candela=cd hertz=Hz newton=N pascal=Pa
    joule=J watt=W coulomb=C volt=V farad=F ohm=Ω Omega=Ω siemens=S weber=Wb tesla=T henry=H lumen=lm lux=lx
    becquerel=Bq gray=Gy sievert=Sv katal=kat radian=rad steradian=sr degreeCelsius=°C celsius=°C degree=°
    arcminute=′ arcsecond=″ minute=min hour=h day=d year=yr litre=L liter=L tonne=t hectare=ha electronvolt=eV
    dalton=Da astronomicalunit=au parsec=pc bel=B decibel=dB neper=Np bar=bar barn=b angstrom=Å AA=Å percent=% %=%
    bit=bit byte=B molar=M gauss=G clight=c atomicmassunit=u mmHg=mmHg kWh=kWh dB=dB dBm=dBm ppm=ppm rpm=rpm"""
)
_ABBREVIATION = re.compile(r"[fpnumcdkMGT]?(?:m|s|g|A|K|mol|Hz|N|Pa|J|W|V|F|L|l|eV|T|C|H|ohm)")
_POWERS_AFTER, _POWERS_BEFORE = {"squared": "2", "cubed": "3"}, {"square": "2", "cubic": "3"}
_UNIT_PART = re.compile(r"\\(?:tothe|raiseto)\{[^{}]*\}|\^\{[^{}]*\}|\^-?\d|\\[a-zA-Z]+|\\.|[^\\^{}]")
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SIGNS = {"\\pm": "±", "+-": "±", "\\times": "×", "\\approx": "≈", "\\sim": "~", "\\le": "≤", "\\ge": "≥", "\\,": ""}
_STAGES = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_SPACE = "\u00a0"


class _UnknownError(Exception):
    pass


def declared_units(declarations: Iterable[Command]) -> dict[str, str]:
    units = (each for each in declarations if each.role is Role.UNIT_DEFINITION)
    return {string(unit.argument(0)).strip("\\"): string(unit.last) for unit in units}


def quantity(name: str, arguments: list[str], declared: Mapping[str, str]) -> str | None:
    """What a siunitx command prints, given the source of its arguments; None if a unit is not known."""
    has_unit = name.startswith(("SI", "qty", "si", "unit"))
    try:
        unit = _unit(arguments[-1], declared) if has_unit else "°" if name == "ang" else ""
        before = _unit(arguments.pop(1), declared) if name == "SI" else ""
        values = [part for argument in (arguments[:-1] if has_unit else arguments) for part in argument.split(";")]
        gap = "" if unit in ("", "°", "%", "′", "″") else _SPACE
        numbers = [before + _number(value) + gap + unit for value in values]
    except _UnknownError:
        return None
    if name.endswith("range"):
        return " to ".join(numbers)
    return " and ".join(filter(None, (", ".join(numbers[:-1]), *numbers[-1:]))) or unit


def _number(source: str) -> str:
    number = re.sub(r"[\s{}]", "", source)
    for sign, character in _SIGNS.items():
        number = number.replace(sign, character)
    if "\\" in number:
        raise _UnknownError
    if found := re.fullmatch(r"(.*?)[eEdD]\+?(-?)0*(\d+)", number):
        number = (f"{found[1]}×" if found[1] else "") + "10" + (found[2] + found[3]).translate(_RAISED)
    number = re.sub(r"(?<![\d.])\d{5,}", lambda digits: re.sub(r"\B(?=(?:\d{3})+$)", ",", digits[0][:30]), number)
    return number.replace("x", "×").replace("-", "−")


def _unit(source: str, declared: Mapping[str, str]) -> str:
    printed = power = ""
    ends_in_unit = False
    for part in _UNIT_PART.findall(source):
        name = part[1:] if part.startswith("\\") else ""
        symbol = _unit(declared[name], {}) if name in declared else _symbol(name)
        if part[0] == "^" or name in _POWERS_AFTER or name.startswith("tothe"):
            printed += _POWERS_AFTER.get(name, re.sub(r"[^\d.-]", "", part)).translate(_RAISED)
        elif name in _POWERS_BEFORE or name.startswith("raiseto"):
            power = _POWERS_BEFORE.get(name, re.sub(r"[^\d.-]", "", part))
        elif symbol or (name in _PREFIXES):
            printed += _SPACE * ends_in_unit + (symbol + power.translate(_RAISED) if symbol else _PREFIXES[name])
            ends_in_unit, power = bool(symbol), "" if symbol else power
        elif name == "per" or not name or name in (",", " ", "$", "cdot"):
            printed += (
                "/" if name == "per" else name if name == "$" else _SPACE if name or part in ".~" else part.strip()
            )
            ends_in_unit = ends_in_unit and part == " "
        elif name not in ("text", "mathrm", "textrm"):
            raise _UnknownError
    return printed


def _symbol(name: str) -> str | None:
    if name not in _UNITS and _ABBREVIATION.fullmatch(name):
        return re.sub(r"^u", "µ", name).replace("ohm", "Ω")
    return _UNITS.get(name)


def ion(element: str, stage: str) -> str:
    """An astronomer's `H II`, whose stage may be given as a number."""
    return element + _SPACE + dict(zip("123456789", _STAGES, strict=True)).get(stage, stage.upper())


def chemical(source: str) -> str | None:
    """A formula of mhchem, such as `SO4^2-`; None if it holds commands."""
    if "\\" in source or "$" in source:
        return None
    source = source.replace("<=>", "⇌").replace("->", "→")
    source = re.sub(
        r"\^\{?([\d+-]+)\}?|(?<=[A-Za-z\d)])([+-])(?=\s|$)", lambda m: (m[1] or m[2]).translate(_RAISED), source
    )
    source = re.sub(r"(?<=[A-Za-z)\]])_?\{?(\d+)\}?", lambda found: found[1].translate(_LOWERED), source)
    return None if re.search(r"[_^]", source) else re.sub(r"[{}]", "", source)
