import pytest

from tests.output import drafts
from tests.output.drafts import FORMATS, Author

TALK = {"a": "ant", "b": "bee", "c": "cat", "d": "dog"}
REVISED = {"a": "ape", "b": "bat", "c": "cow", "d": "doe"}
BOOKTABS, TIKZ = "\\usepackage{booktabs}", "\\usepackage{tikz}"


@pytest.fixture(params=FORMATS)
def author(request):
    return Author(request.param, TALK)


def test_an_untouched_deck_becomes_what_a_first_run_would_write(author):
    talk = {"new": "newt", "d": "doe", "a": "ant", "c": "cow"}
    assert author.run(talk, title="Renamed") == []
    assert author.text == Author(author.to, talk, title="Renamed").text


def test_an_edited_slide_stays_while_the_others_follow_the_paper(author):
    author.edit("b", "mine")
    assert author.run(REVISED | {"b": "bee"}) == []
    assert author.words == ["ape", "mine", "cow", "doe"]


def test_a_change_under_an_edited_slide_is_told_once_with_its_line_and_origin(author):
    author.edit("b", "mine")
    (warning,) = author.run(REVISED)
    line = next(n for n, text in enumerate(author.text.split("\n"), 1) if "paper2beamer: b " in text)
    assert warning.startswith(f"talk:{line}: warning: 'b' has a new version (method.tex, Method)")
    assert author.run(REVISED) == []
    assert author.saved.behind == ["b"]


def test_refresh_takes_the_new_version_of_one_slide(author):
    author.edit("b", "mine")
    author.edit("c", "also mine")
    author.run(REVISED, refresh=["b"])
    assert author.words == ["ape", "bat", "also mine", "doe"]


def test_an_edit_that_the_paper_adopts_stops_being_one(author):
    author.edit("b", "bat")
    assert author.run(REVISED) == []
    author.run(TALK)
    assert author.words == ["ant", "bee", "cat", "dog"]


def test_undoing_an_edit_lets_the_slide_catch_up(author):
    author.edit("b", "mine")
    author.run(REVISED)
    author.edit("b", "bee")
    assert author.saved.has_old_slides
    author.run(REVISED)
    assert author.words[1] == "bat"


def test_an_edited_slide_outlives_its_section_until_it_is_refreshed(author):
    author.edit("b", "mine")
    shorter = {"a": "ant", "d": "dog"}
    (warning,) = author.run(shorter)
    assert "no longer has 'b'" in warning
    assert author.headings == ["a", "b", "d"]
    author.run(shorter, refresh=["b"])
    assert author.text == Author(author.to, shorter).text


@pytest.mark.parametrize("name", TALK)
def test_a_deleted_slide_stays_deleted_even_through_a_shorter_talk(author, name):
    author.delete(name)
    author.run({"x": "fox"})
    author.run(REVISED)
    assert author.headings == [each for each in TALK if each != name]


def test_deleting_a_slide_but_not_its_marker_is_a_silent_deletion(author):
    author.replace(author.slide("b", marker=False), "")
    assert author.run(REVISED) == []
    assert author.words == ["ape", "cow", "doe"]


def test_refresh_brings_a_deleted_slide_back_in_its_place(author):
    author.delete("b")
    author.run(REVISED, refresh=["b"])
    assert author.text == Author(author.to, REVISED).text


def test_an_added_slide_stays_behind_its_neighbour_when_the_paper_is_reordered(author):
    author.add_after("a", "own")
    author.run({"b": "bee", "a": "ant", "new": "newt", "c": "cat", "d": "dog"})
    assert author.headings == ["b", "a", "own", "new", "c", "d"]


def test_an_added_last_slide_stays_last(author):
    author.add_after("d", "thanks")
    author.run(TALK | {"e": "eel"})
    assert author.headings == ["a", "b", "c", "d", "e", "thanks"]


def test_a_moved_slide_keeps_its_place_and_still_follows_the_paper(author):
    author.move_after("d", "a")
    author.run({"a": "ape", "b": "bat", "new": "newt", "c": "cow", "d": "doe"})
    assert author.words == ["bat", "newt", "cow", "doe", "ape"]


def test_an_edited_copy_is_the_authors_and_the_original_is_still_ours(author):
    author.put_after("a", author.slide("c").replace("cat", "mine"))
    author.run(REVISED)
    assert author.words == ["ape", "mine", "bat", "cow", "doe"]


def test_an_exact_copy_survives_the_end_of_its_original(author):
    author.put_after("d", author.slide("a"))
    for _ in range(2):
        author.run({"b": "bee"})
    assert author.words == ["bee", "ant"]


def test_a_slide_pasted_from_another_deck_is_kept(author):
    author.put_after("a", Author(author.to, {"other": "owl"}).slide("other"))
    for _ in range(2):
        author.run(TALK)
    assert author.headings == ["a", "other", "b", "c", "d"]


def test_a_renamed_slide_keeps_its_edit_or_its_deletion(author):
    author.edit("b", "mine")
    author.delete("c")
    author.run({"a": "ant", "b2": "bee", "c2": "cat", "d": "dog"}, renames={"b": "b2", "c": "c2"})
    assert author.words == ["ant", "mine", "dog"]
    assert author.saved.taken == {"b2", "c2"}


def test_line_ends_and_trailing_spaces_are_not_edits_and_the_line_ends_stay(author):
    author.text = "\ufeff" + author.text.replace("\n", "  \r\n")
    before = author.text
    author.run(TALK)
    assert author.saved.taken == set()
    assert author.text == before
    author.run(REVISED)
    assert author.words == list(REVISED.values())
    assert author.text.startswith("\ufeff")
    assert author.text.count("\n") == author.text.count("\r\n")


def test_edits_of_the_preamble_stay_and_the_new_title_arrives(author):
    design = "\\documentclass{beamer}" if author.to == "beamer" else "marp: true"
    author.replace(design, design + "\nmy design")
    author.replace("go here.\n", "go here.\nmy own line\n")
    author.run(TALK, title="Renamed")
    assert all(text in author.text for text in ("my design", "my own line", "Renamed"))


def test_a_listing_that_shows_markers_or_a_conflict_does_not_damage_the_deck(author):
    listing = 'x\n% paper2beamer: pin\n% paper2beamer.format 9\n[//]: # "paper2beamer: x"\n<<<<<<< HEAD\nend'
    author.run({"a": listing})
    author.run(TALK)
    assert author.text == Author(author.to, TALK).text


def test_a_new_slide_gets_its_package_though_the_packages_were_edited():
    author = Author("beamer", TALK, needs={"a": [BOOKTABS]})
    author.replace(BOOKTABS, "\\usepackage[mine]{booktabs}")
    author.run(TALK, needs={"a": [BOOKTABS], "b": [TIKZ]})
    assert f"\\usepackage[mine]{{booktabs}}\n{TIKZ}\n" in author.text
    assert BOOKTABS not in author.text


def test_a_package_goes_with_its_slide_unless_the_author_may_rely_on_it():
    untouched, edited = (Author("beamer", TALK, needs={"a": [BOOKTABS]}) for _ in range(2))
    edited.edit("a", "mine")
    for author in (untouched, edited):
        author.run(REVISED, needs={"b": [TIKZ]})
    assert BOOKTABS not in untouched.text
    assert f"{BOOKTABS}\n{TIKZ}\n" in edited.text


def test_a_group_around_a_frame_is_never_turned_inside_out():
    author = Author("beamer", TALK)
    author.replace(author.slide("b"), "{\\mybackground\n" + author.slide("b") + "}\n")
    author.run({"b": "bee", "a": "ant", "c": "cat", "d": "dog"})
    assert "{\\mybackground\n" + author.slide("b") + "}\n" in author.text


def test_a_new_frame_goes_before_the_authors_heading_for_the_next():
    author = Author("beamer", TALK)
    author.put_after("a", "\\section{Insects}\n")
    author.run({"a": "ant", "new": "newt", "b": "bee"})
    assert author.text.index("Heading new") < author.text.index("Insects") < author.text.index("Heading b")


def test_a_frame_that_is_commented_out_stays_so():
    author = Author("beamer", TALK)
    hidden = "".join(f"% {line}" for line in author.slide("b").splitlines(keepends=True))
    author.replace(author.slide("b"), hidden)
    author.run(REVISED)
    assert hidden in author.text
    assert author.words == ["ape", "bee", "cow", "doe"]


@pytest.mark.parametrize("inner", ["```\n---\n```", "<!--\n\n---\n\n-->", "$$\n---\n$$", "Underlined\n---"])
def test_dashes_that_do_not_end_a_marp_slide_are_refreshed_with_it(inner):
    author = Author("marp", TALK)
    author.replace("Says bee.\n", f"Says bee.\n\n{inner}\n\nmore\n")
    author.run(TALK, refresh=["b"])
    assert author.text == Author("marp", TALK).text


def test_text_above_a_marp_marker_is_an_edit_of_that_slide():
    author = Author("marp", TALK)
    author.replace(author.slide("b"), "<!-- _class: lead -->\n\n" + author.slide("b"))
    author.run(REVISED)
    assert author.words == ["ape", "bee", "cow", "doe"]


def test_two_slides_joined_into_one_stay_so(author):
    joint = (
        ("\\end{frame}\n", "\\begin{frame}{Heading c}\n") if author.to == "beamer" else ("\n---\n", "## Heading c\n")
    )
    start = author.text.index("Says bee")
    author.text = author.text[:start] + author.text[start:].replace(joint[0], "", 1).replace(joint[1], "")
    joined = author.text[start : author.text.index("Says cat")]
    author.run({"a": "ape", "b": "bat", "new": "newt", "c": "cow", "d": "doe"})
    assert joined in author.text
    assert sorted(author.words) == ["ape", "bee", "cat", "doe", "newt"]


def test_refreshing_a_deleted_frame_spares_the_authors_frame_after_its_marker():
    author = Author("beamer", TALK)
    author.add_after("b", "own")
    author.replace(author.slide("b", marker=False), "")
    author.run(TALK, refresh=["b"])
    assert author.headings == ["a", "b", "own", "c", "d"]


def test_a_template_may_put_lines_after_its_frame(monkeypatch):
    frame = drafts.slide_text
    monkeypatch.setattr(drafts, "slide_text", lambda *values: "{\\dark\n" + frame(*values) + "}\n\\note{Smile}\n")
    author = Author("beamer", TALK)
    author.run({"b": "bat", "a": "ape"})
    assert author.text == Author("beamer", {"b": "bat", "a": "ape"}).text
