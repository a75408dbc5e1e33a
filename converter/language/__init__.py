"""From a paper to its parsed sentences."""

from .document import Document, Part, analyse
from .parser import warm_up
from .roles import Role
from .sentence import Sentence, Token

__all__ = ["Document", "Part", "Role", "Sentence", "Token", "analyse", "warm_up"]
