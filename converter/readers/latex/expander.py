"""The expansion pass: macros, definitions, conditionals and included files, so that only what prints is left."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from ...problems import InputError
from ...text import Position
from .. import limits
from .budget import Budget
from .macros import Alias, Macro, Meaning, xparse_parameters
from .notices import Notices
from .rewrites import PACKAGE_REWRITES, REWRITES
from .sources import Sources
from .stream import Stream
from .tokens import COMMAND, Scanner, Syntax, Token, source_of

Primitive = Callable[["Expander", Token], None]


class Expander:
    """Holds what TeX would know at this point of the paper. The primitives that change it are given as a table."""

    def __init__(self, sources: Sources, notices: Notices, primitives: Mapping[str, Primitive]) -> None:
        self.sources = sources
        self.primitives = primitives
        self.budget = Budget()
        self.syntax = Syntax()
        self.stream = Stream(self.budget)
        self.packages: dict[str, str] = {}  # with their options
        self.counters: dict[str, int] = {}  # as last set, for conditionals
        self.loading = ""  # the package whose file is being read
        self.option_code: dict[str, list[Token]] = {}  # of its \DeclareOption commands
        self.included: list[str] = []
        self.only_included: list[str] | None = None
        self.in_maths = False
        self.in_style_file = False
        self.define_globally = False
        self._notices = notices
        self._outer: list[Stream] = []
        self._meanings: dict[str, Meaning] = {}
        self._scopes: list[dict[str, Meaning | None]] = []
        self._rewrites = dict(REWRITES)
        self._rewritten: dict[str, Macro] = {}

    def warn(self, message: str, position: Position) -> None:
        if not self.in_style_file:
            self._notices.add(message, position)

    def next(self) -> Token | None:
        """The next token that is not expandable."""
        while (token := self.stream.next()) and token.kind is COMMAND:
            if final := self.expand(token):
                return final
        return token

    def expand(self, token: Token) -> Token | None:
        """Expand a command once. Returns the token that stands for it if it cannot be expanded."""
        meaning = self.meaning(token.text)
        if isinstance(meaning, Alias):
            token = token._replace(text=meaning.name)
        elif isinstance(meaning, Macro):
            return self._call(meaning, token)
        elif meaning:
            token = token._replace(text="iftrue" if meaning.value else "iffalse")
        if primitive := self.primitives.get(token.text):
            primitive(self, token)
            return None
        return token

    def _call(self, macro: Macro, token: Token) -> Token | None:
        if token.depth > limits.MACRO_DEPTH:
            # Forgetting it stops every pending call at once, and makes it an unknown macro.
            self._meanings[token.text] = Alias(token.text)
            return token
        self.insert(macro, macro.arguments(self.stream, token), token)
        return None

    def insert(self, macro: Macro, arguments: Sequence[Sequence[Token]], call: Token) -> None:
        tokens = macro.substituted(arguments, call, limits.TOKENS)
        self.budget.spend(len(tokens) + 2, call.position, sum([len(token.text) for token in tokens]))
        self.stream.push(tokens)

    def meaning(self, name: str) -> Meaning | None:
        """The paper's own meaning of a command, or else our rewriting of it."""
        if name in self._meanings or name not in self._rewrites:
            return self._meanings.get(name)
        if name not in self._rewritten:
            specification, body = self._rewrites[name]
            parameters = xparse_parameters(Stream(self.budget, self.tokenise(specification, Position(name))))
            self._rewritten[name] = Macro(parameters, self.tokenise(body, Position(name)))
        return self._rewritten[name]

    def own_meaning(self, name: str) -> Meaning | None:
        return self._meanings.get(name)

    def define(self, name: str, meaning: Meaning) -> None:
        if self._scopes and not self.define_globally:
            self._scopes[-1].setdefault(name, self._meanings.get(name))
        self._meanings[name] = meaning
        self.define_globally = False

    def use_package(self, name: str, options: str) -> None:
        self.packages[name] = options
        for command, rewrite in PACKAGE_REWRITES.get(name, {}).items():
            self._rewrites[command] = rewrite
            self._rewritten.pop(command, None)

    def open_scope(self) -> None:
        self._scopes.append({})

    def close_scope(self) -> None:
        for name, meaning in self._scopes.pop().items():
            if meaning:
                self._meanings[name] = meaning
            else:
                self._meanings.pop(name, None)

    def tokenise(self, source: str, position: Position) -> list[Token]:
        """Tokens of LaTeX that stands in no file of its own."""
        batches = Scanner(source, position.file, self.syntax, self.budget, at_letter=True)
        return [Token(token.kind, token.text, position) for batch in batches for token in batch]

    @contextmanager
    def reading(self, tokens: Sequence[Token]) -> Iterator[None]:
        """Read these tokens on their own, so that nothing in them can take an argument from what follows."""
        self._outer.append(self.stream)
        self.stream = Stream(self.budget, tokens)
        try:
            yield
        finally:
            self.stream = self._outer.pop()

    @contextmanager
    def style_file(self, package: str) -> Iterator[None]:
        """Read a class or package. Much of one is beyond us, so where it runs wild the rest is skipped in silence."""
        outer = self.in_style_file, self.in_maths, self.loading, self.option_code, len(self._scopes)
        self.in_style_file, self.loading, self.option_code = True, package, {}
        with suppress(InputError, RecursionError), self.budget.allowance(limits.STYLE_TOKENS), self.reading([]):
            yield
        self.in_style_file, self.in_maths, self.loading, self.option_code, scopes = outer
        del self._scopes[scopes:]

    def expanded(self, tokens: Sequence[Token]) -> list[Token]:
        if all(token.kind is not COMMAND for token in tokens):
            return list(tokens)
        with self.reading(tokens):
            return list(iter(self.next, None))

    def string(self) -> str:
        """The next argument, expanded, as a name or a value."""
        return source_of(self.expanded(self.stream.argument())).strip()

    @property
    def open_files(self) -> list[str]:
        return [file.name for stream in (*self._outer, self.stream) for file in stream.files]

    @property
    def folder(self) -> str:
        """Where the names in the current file start."""
        return next((stream.files[-1].folder for stream in (self.stream, *self._outer[::-1]) if stream.files), "")
