"""Measuring the topic extractors: `python -m paper2beamer.evaluation.topics --data DIR`."""
