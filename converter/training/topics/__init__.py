"""Training the topic extractors: `python -m paper2beamer.training.topics --data DIR`."""
