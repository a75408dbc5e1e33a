"""Bounds on what a LaTeX input may cost. Each is far above what a real thesis needs."""

MEGABYTE = 1_000_000

SOURCE_BYTES = 50 * MEGABYTE  # all LaTeX and BibTeX source together, and again all text that macros produce
UNPACKED_BYTES = 500 * MEGABYTE  # an archive is held in memory
ARCHIVE_MEMBERS = 20_000
INCLUDE_DEPTH = 30  # TeX itself stops at 15
INCLUDES = 10_000
NESTING = 100  # groups, arguments and environments inside one another
MACRO_DEPTH = 200  # macros that call macros; one that goes deeper is taken to be endless
TOKENS = 2_000_000  # commands, braces and stretches of text, read or produced; a long paper has 50,000
STYLE_TOKENS = 300_000  # the share of one class or package; past it, the rest of that file is skipped
TABLE_COLUMNS = 200
