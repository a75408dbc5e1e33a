from dataclasses import fields
from pathlib import Path

import pytest

from paper2beamer.api import Options
from paper2beamer.options import OPTION_NAMES, checked, load_settings_file, overlay, settings_from, to_remember
from paper2beamer.problems import InputError
from paper2beamer.request import Request
from paper2beamer.settings import CustomTopic, Settings


def from_toml(folder, text):
    (folder / "paper2beamer.toml").write_text(text)
    return load_settings_file(folder / "paper2beamer.toml")


def test_a_settings_file_gives_settings_with_paths_from_its_own_folder(tmp_path):
    (tmp_path / "look").mkdir()
    text = """
    minutes = 7.5
    topics = ["future-work", "contribution"]
    backup-slides = false
    template = "look"
    [[custom_topics]]
    title = "Limits"
    keywords = ["fails"]
    """
    assert settings_from(from_toml(tmp_path, text)) == Settings(
        minutes=7.5,
        topics=("contribution", "future_work"),
        backup=False,
        template=str(tmp_path / "look"),
        custom_topics=(CustomTopic("Limits", ("fails",)),),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("minuets = 5", "unknown option 'minuets'; did you mean 'minutes'"),
        ('bullets = "phrase"', "did you mean 'phrases'"),
        ('topics = ["datasets"]', "did you mean 'dataset'"),
        ('topics = "dataset"', "must be a list"),
        ("minutes = 0", "above 0"),
        ("minutes = nan", "above 0"),
        ("minutes = true", "must be a number"),
        ("slides = 2.5", "whole number"),
        ("ratio = 15", "at most 1"),
        ("minutes = 5\nslides = 5", "keep one"),
        ("date = 2031-05-04", "text in quotes"),
        ("minutes = ", "line 1|end of document"),
        ('[[custom_topics]]\ntitle = "Limits"', "keywords"),
        ('[[custom_topics]]\ntitle = "Limits"\nkeyword = ["x"]', "did you mean 'keywords'"),
        ('grobid = "http://localhost:8070"', "pass --grobid yourself"),
        ("trust = true", "pass --trust yourself"),
        ('parser = "./downloaded"', "no spaCy pipeline"),
    ],
)
def test_a_bad_setting_is_refused_with_the_files_name_and_a_way_forward(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"paper2beamer\.toml: error: .*({message})"):
        from_toml(tmp_path, text)


def test_a_length_replaces_the_other_kinds_of_length():
    assert overlay({"minutes": 5, "venue": "A"}, {"ratio": 0.1}, {"slides": 9}) == {"venue": "A", "slides": 9}


def test_a_deck_remembers_flags_but_no_server_trust_or_absolute_path(tmp_path):
    given = {"grobid": "http://localhost:8070", "trust": True, "template": "look", "theme": "", "parser": "/a/b"}
    remembered = {"slides": 9, "venue": "A", "theme": "Madrid"}
    kept = to_remember(checked(given, tmp_path), {"minutes": 5}, remembered, tmp_path / "talk")
    assert kept == {"venue": "A", "template": "../look"}


def test_every_setting_is_an_option_of_the_api():
    assert set(Options.__annotations__) == set(OPTION_NAMES)
    assert len(OPTION_NAMES) == len(fields(Settings))


@pytest.mark.parametrize(
    ("paper", "deck"),
    [("a.b.tex", "a.b"), ("A.TEI.XML", "A"), ("2101.00001.tar.gz", "2101.00001"), ("My Paper.pdf", "My Paper")],
)
def test_a_deck_is_named_after_its_paper(paper, deck):
    main = Path("papers", paper)
    assert Request(main).deck_path(main, "marp") == Path("papers", f"{deck}-slides.md")
