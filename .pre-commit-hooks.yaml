# Both hooks take the paper's main file, and any options, in `args`.
# A paper can read a file of any kind, so they run for every file but the deck and what belongs to it.
- id: paper2beamer
  name: draft the talk
  description: Update the slides from the paper, and stop the commit if that created or changed them.
  entry: paper2beamer --fail-on-change
  language: python
  pass_filenames: false
  exclude: -slides(\.(tex|md|json|pdf|d)$|-figures/)

- id: paper2beamer-check
  name: check the talk
  description: Stop the commit if the slides are missing or out of date. Writes nothing.
  entry: paper2beamer --check
  language: python
  pass_filenames: false
  exclude: -slides(\.(tex|md|json|pdf|d)$|-figures/)
