# This runs the paper2beamer that is on your PATH. To have pre-commit install it instead, name paper2beamer's
# repository and a revision, and give the hook only its `id` and `args`: see docs/automation.md.
repos:
  - repo: local
    hooks:
      - id: paper2beamer
        name: draft the talk
        entry: paper2beamer --fail-on-change
        args: [main.tex]
        language: system
        pass_filenames: false
        exclude: -slides(\.(tex|md|json|pdf|d)$|-figures/)
