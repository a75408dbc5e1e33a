"""Decides for each graphic whether the deck can use the paper's file, or needs a copy or a conversion."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from ...exhibits import Drawing, Image
from ...layout.graphics import Sheet, Window, examine, window_of
from ...problems import Notice
from ...reading import Files
from ...rendered import Asset
from ...settings import Format
from ...store import Store
from ...text import Position
from . import pictures, tikz
from .names import SAFE_PATH, cache_key, figure_folder, file_name
from .programs import ConversionError

# The formats that each can show, with the extensions by which it knows them.
TEX_FORMATS = {"pdf": (".pdf", ".PDF"), "png": (".png", ".PNG"), "jpg": (".jpg", ".jpeg", ".JPG", ".JPEG")}
BROWSER_FORMATS = {kind: TEX_FORMATS.get(kind, (f".{kind}",)) for kind in ("png", "jpg", "gif", "webp", "svg")}
TEX_LARGEST_POINTS = 16_000  # beyond this: "Dimension too large"
# What authors and TeX leave beside an EPS or SVG file.
TWIN_ENDINGS = (".pdf", "-eps-converted-to.pdf", ".png")


@dataclass(frozen=True, slots=True)
class Placed:
    """It has a `path`, ready to print in the format, or the LaTeX `source` of a drawing.

    `options` are those of \\includegraphics, without a size. `needs` are preamble lines, in their order.
    """

    path: str = ""
    options: str = ""
    source: str = ""
    needs: tuple[str, ...] = ()
    assets: tuple[Asset, ...] = ()


class Assets:
    """With no `deck_path`, paths are relative to the paper. In a `bundle` every file is a copy."""

    def __init__(self, files: Files, deck_path: Path | None, to: Format, store: Store, bundle: bool = False) -> None:
        self._files, self._deck_path, self._store, self._bundle = files, deck_path, store, bundle
        self._for_marp = to == "marp"
        self._placed: dict[Image | Drawing, Placed | None] = {}
        self.notices: list[Notice] = []

    def place(self, graphic: Image | Drawing, position: Position | None = None) -> Placed | None:
        """None, with a notice at `position`, if the graphic cannot be shown."""
        if graphic not in self._placed:
            try:
                self._placed[graphic] = self._image(graphic) if isinstance(graphic, Image) else self._drawing(graphic)
            except ConversionError as error:
                subject = f"the picture {graphic.path}" if isinstance(graphic, Image) else "a TikZ drawing"
                self.notices.append(Notice(f"{subject} is left out: {error}", position))
                self._placed[graphic] = None
        return self._placed[graphic]

    def _image(self, image: Image) -> Placed:
        content = self._read(image.path)
        sheet = examine(content, image.page)
        if not sheet:
            page = f", or has no page {image.page}" if image.page > 1 else ""
            raise ConversionError(f"the file is damaged or not a picture{page}; export it again as PDF or PNG")
        if not (window := window_of(image, sheet)):
            raise ConversionError("nothing is left of it after trimming; check its trim option")
        if self._is_usable(image, sheet):
            suffix, known = PurePosixPath(image.path).suffix, (BROWSER_FORMATS | TEX_FORMATS)[sheet.kind]
            asset = self._original(image.path, suffix if suffix in known else known[0])
            return self._showing(asset, "" if self._for_marp else _options(image, sheet))
        if sheet.kind in pictures.CONVERTERS:
            return self._foreign(image, content, sheet.kind)
        if sheet.kind == "pdf":
            return self._from_pdf(image.path, image, content, image.page, window, image.angle)
        kind = "jpg" if sheet.kind == "jpg" else "png"
        make = self._lazy(lambda: pictures.cut_raster(content, sheet, window, image.angle, kind), kind, content, image)
        return self._showing(self._made(image.path, image, kind, make))

    def _is_usable(self, image: Image, sheet: Sheet) -> bool:
        # A turned box hangs below its line in TeX, where a limit on its height does not hold it.
        if image.crop or image.angle % 360:
            return False
        if self._for_marp:
            return sheet.kind in BROWSER_FORMATS and not image.trim and not sheet.turned_by_exif
        return sheet.kind in TEX_FORMATS and (
            sheet.kind == "pdf" or max(sheet.width, sheet.height) < TEX_LARGEST_POINTS
        )

    def _foreign(self, image: Image, content: bytes, kind: str) -> Placed:
        """This cannot wait, because the slide must know whether it worked."""
        key = cache_key(kind, content)
        try:
            if (converted := self._store.get(key)) is None:
                self._store.put(key, converted := pictures.as_pdf(content, kind))
        except ConversionError:
            twins = (image.path.rpartition(".")[0] + ending for ending in TWIN_ENDINGS)
            if twin := next((name for name in twins if name != image.path and self._is_ready(name)), None):
                return self._image(replace(image, path=twin))
            raise
        return self._from_pdf(image.path, image, converted, 1, _window(image, converted), image.angle)

    def _is_ready(self, name: str) -> bool:
        try:
            sheet = examine(self._files.read(name))
        except OSError:
            return False
        return sheet is not None and sheet.kind in TEX_FORMATS

    def _from_pdf(self, name: str, identity: object, content: bytes, page: int, window: Window, angle: int) -> Placed:
        def convert() -> bytes:
            cut = pictures.cut_pdf(content, page, window, angle)
            return pictures.render_pdf(cut) if self._for_marp else cut

        kind = "png" if self._for_marp else "pdf"
        return self._showing(self._made(name, identity, kind, self._lazy(convert, kind, content, identity)))

    def _drawing(self, drawing: Drawing) -> Placed:
        data = {name: self._read(name) for name in drawing.files}
        if self._for_marp and not tikz.have_tex():
            raise ConversionError("Marp needs it as an image; install TeX (pdflatex), or use a picture file")
        if tikz.have_tex():
            try:
                typeset = tikz.typeset(drawing, data, self._store)
            except ConversionError as error:
                raise ConversionError(f"it does not compile on its own ({error}); use a PDF of it instead") from error
            if self._for_marp:
                return self._from_pdf("drawing", drawing, typeset, 1, _window(Image(""), typeset), 0)
        assets = {name: self._original(name, PurePosixPath(name).suffix) for name in data}
        paths = {name: asset.path for name, asset in assets.items()}
        source, needs = tikz.source_of(drawing, paths), tikz.preamble_of(drawing, paths)
        if not tikz.NEEDS_OWN_FILE.search(source):
            return Placed(source=source, needs=needs, assets=tuple(assets.values()))
        own = self._made("drawing", drawing, "tikz", f"{source}%\n".encode)
        return Placed(source=rf"\input{{{own.path}}}", needs=needs, assets=(own, *assets.values()))

    def _read(self, name: str) -> bytes:
        try:
            return self._files.read(name)
        except OSError as error:
            raise ConversionError(f"{name} cannot be read; check that it is there") from error

    def _original(self, name: str, suffix: str) -> Asset:
        """The paper's file where it lies, or a copy if the deck cannot reach it or name it there."""
        path = self._path_from_deck(name)
        if path and path.endswith(suffix) and (self._for_marp or SAFE_PATH.fullmatch(path)):
            return Asset(path)
        return self._made(name, name, suffix, lambda: self._files.read(name))

    def _path_from_deck(self, name: str) -> str | None:
        if self._bundle or not (location := self._files.locate(name)):
            return None
        if not self._deck_path:
            return name
        try:
            # ".." is followed from where a folder really is, whatever link led to it.
            folder = os.path.relpath(location.parent.resolve(), self._deck_path.parent.resolve())
        except ValueError:  # another drive
            return None
        return (Path(folder) / location.name).as_posix()

    def _made(self, name: str, identity: object, extension: str, make: Callable[[], bytes]) -> Asset:
        return Asset(f"{figure_folder(self._deck_path)}/{file_name(name, identity, extension)}", make)

    def _showing(self, asset: Asset, options: str = "") -> Placed:
        return Placed(quote(asset.path) if self._for_marp else asset.path, options, assets=(asset,))

    def _lazy(self, convert: Callable[[], bytes], kind: str, content: bytes, identity: object) -> Callable[[], bytes]:
        def make() -> bytes:
            key = cache_key(kind, content, repr(identity).encode())
            if (made := self._store.get(key)) is None:
                try:
                    made = convert()
                except (OSError, ValueError, RuntimeError):  # PDFium's errors are the last kind
                    made = pictures.stand_in(kind)
                self._store.put(key, made)
            return made

        return make


def _window(image: Image, pdf: bytes) -> Window:
    if not (sheet := examine(pdf)) or not (window := window_of(image, sheet)):
        raise ConversionError("it comes out empty")
    return window


def _options(image: Image, sheet: Sheet) -> str:
    page = [f"page={image.page}"] if image.page > 1 and sheet.kind == "pdf" else []
    trim = ["trim=" + " ".join(f"{round(side, 2):g}" for side in image.trim), "clip"] if image.trim else []
    return ", ".join(page + trim)
