import random
from contextlib import closing

import pytest

from paper2beamer.output import cache
from paper2beamer.output.cache import Cache


def put(path, entries, namespace="code", **limits):
    with closing(Cache(path, namespace, **limits)) as store:
        for key, value in entries.items():
            store.put(key, value)


def get(path, key, namespace="code"):
    with closing(Cache(path, namespace)) as store:
        return store.get(key)


def test_an_entry_comes_back_only_to_the_code_that_stored_it(tmp_path):
    put(tmp_path / "cache", {"key": b"value"})
    assert get(tmp_path / "cache", "key") == b"value"
    assert get(tmp_path / "cache", "key", namespace="newer code") is None


def test_a_changed_value_is_a_miss(tmp_path):
    path = tmp_path / "cache"
    put(path, {"key": b"a long enough value"})
    path.write_bytes(path.read_bytes().replace(b"long enough", b"wrong, then"))
    assert get(path, "key") is None


@pytest.mark.parametrize("seed", range(30))
def test_damage_anywhere_gives_the_right_value_or_none(tmp_path, seed):
    path, chance = tmp_path / "cache", random.Random(seed)
    entries = {str(number): chance.randbytes(300) for number in range(40)}
    put(path, entries)
    content = bytearray(path.read_bytes())
    for _ in range(30):
        content[chance.randrange(chance.choice((100, 4096, len(content))))] = chance.randrange(256)
    path.write_bytes(content[: chance.choice((None, None, 5000))])
    assert all(get(path, key) in (None, value) for key, value in entries.items())


def test_a_ruined_cache_starts_afresh(tmp_path):
    path = tmp_path / "cache"
    path.write_bytes(b"not a database" * 100)
    assert get(path, "key") is None
    put(path, {"key": b"value"})
    assert get(path, "key") == b"value"


def test_a_cache_that_cannot_be_made_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    put(tmp_path / "file/cache", {"key": b"value"})
    assert get(tmp_path / "file/cache", "key") is None


def test_the_size_is_bounded_and_what_was_used_lately_stays(tmp_path, monkeypatch):
    path = tmp_path / "cache"
    for day in range(30):
        monkeypatch.setattr(cache.time, "time", lambda day=day: day * 86_400.0)
        put(path, {str(day): bytes(20_000)}, max_bytes=200_000)
        assert get(path, "0") is not None
    assert path.stat().st_size <= 200_000
    assert (get(path, "1"), get(path, "29")) == (None, bytes(20_000))


def test_the_namespace_follows_the_installed_files(tmp_path, monkeypatch):
    def installation():
        return cache.installation.__wrapped__()

    monkeypatch.setattr("paper2beamer.templates.__path__", [str(tmp_path)])
    monkeypatch.syspath_prepend(tmp_path)
    seen = [installation(), installation()]
    (tmp_path / "title.tex.j2").write_text("changed")
    seen.append(installation())
    (tmp_path / "spacy-9.0.dist-info").mkdir()
    assert seen[0] == seen[1] != seen[2] != installation()
