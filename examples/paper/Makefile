# `make` keeps the draft talk current, and `make main-slides.pdf` builds it.
PAPER2BEAMER ?= paper2beamer

main-slides.tex: main.tex
	$(PAPER2BEAMER) main.tex --depfile main-slides.d

main-slides.pdf: main-slides.tex
	$(PAPER2BEAMER) main.tex --pdf

# Names every file of the paper, and keeps make from deleting the deck.
-include main-slides.d
