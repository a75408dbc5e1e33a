"""A paper as read, with its settled options and the deck that it has already."""

from dataclasses import dataclass
from pathlib import Path

from .options import Options, from_file, load_settings_file, overlay, settings_from, to_remember
from .output.digest import digest_of
from .output.files import refuse_inputs
from .output.record import Record
from .output.saved import Saved, load
from .problems import InputError
from .readers import read
from .reading import Reading
from .request import Request
from .settings import Settings
from .store import Store
from .text import Position


@dataclass(frozen=True, slots=True)
class Job:
    """`record` is what the new deck will remember, but for its slides. `path` is None for a deck that is not saved."""

    request: Request
    reading: Reading
    settings: Settings
    path: Path | None
    saved: Saved
    record: Record

    @property
    def inputs(self) -> tuple[Path, ...]:
        """Every file that the deck is made from."""
        settings_file = [self.request.settings_file] if self.request.settings_file.is_file() else []
        found = (self.reading.main, *self.reading.inputs, *settings_file, *_templates(self.settings))
        return tuple(dict.fromkeys(found))

    @property
    def sought(self) -> tuple[Path, ...]:
        """Files that would change the deck if they appeared."""
        return tuple(path for path in (*self.reading.sought, self.request.settings_file) if not path.exists())

    @property
    def is_current(self) -> bool:
        """Was the saved deck made from this paper with these settings, and are its images there?"""
        if self.path is None or self.saved.record is None or self.saved.record.digest != self.record.digest:
            return False
        return not self.saved.has_old_slides and all((self.path.parent / name).exists() for name in self.saved.images)


def prepare(request: Request, store: Store) -> Job:
    """Read the paper and its deck. Whatever would be refused later is refused here, before the slow work."""
    in_file = load_settings_file(request.settings_file)
    to = request.format(in_file)
    reading = read(request.paper, settings_from(overlay(in_file, request.options, {"to": to})), store)
    path = request.deck_path(reading.main, to)
    saved = Saved()
    if path:
        refuse_inputs([path], (reading.main, *reading.inputs, request.settings_file))
        saved = load(path, to, force=request.force)
    saved.check_ids(request.refresh, path)
    remembered = _remembered(saved, path, request.force)
    settings = settings_from(overlay(remembered, in_file, request.options, {"to": to}))
    record = Record(
        digest=digest_of(reading, settings, _templates(settings)),
        options=to_remember(request.options, in_file, remembered, path.parent if path else Path()),
    )
    job = Job(request, reading, settings, path, saved, record)
    refuse_inputs([path] if path else [], job.inputs)
    return job


def _remembered(saved: Saved, path: Path | None, force: bool) -> Options:
    if path is None or saved.record is None:
        return {}
    try:
        return from_file(saved.record.options, path)
    except InputError as error:
        if force:
            return {}
        message = f"in the options that this deck remembers, {error.message}"
        raise InputError(message, Position(str(path))) from error


def _templates(settings: Settings) -> list[Path]:
    found = sorted(Path(settings.template).rglob("*.j2")) if settings.template else []
    return [path for path in found if path.is_file()]
