"""The neural extractor of Li et al. (2021) in NumPy: a hierarchical GRU encoder, and a pointer for each topic."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .catalogue import TOPICS
from .log_linear import Floats, log_softmax
from .passages import Passage

Integers = NDArray[np.int64]

UNKNOWN = 0  # the row of every word outside the vocabulary
SENTENCE_WORDS = 32  # the encoder reads no further; what marks a topic stands early in a sentence


def word_numbers(passages: Sequence[Passage], vocabulary: Mapping[str, int]) -> tuple[Integers, Integers]:
    """The stems as rows of the embedding table, padded on the right, and the length of each sentence."""
    numbers = np.full((len(passages), SENTENCE_WORDS), UNKNOWN, np.int64)
    lengths = np.ones(len(passages), np.int64)
    for place, passage in enumerate(passages):
        if stems := passage.stems.split()[:SENTENCE_WORDS]:
            numbers[place, : len(stems)] = [vocabulary.get(stem, UNKNOWN) for stem in stems]
            lengths[place] = len(stems)
    return numbers, lengths


@dataclass(frozen=True, slots=True)
class NeuralExtractor:
    """`weights` has the names and shapes of the PyTorch module's state."""

    vocabulary: Mapping[str, int]
    weights: Mapping[str, Floats]

    def log_probabilities(self, passages: Sequence[Passage]) -> Floats:
        """One row a topic, one column a passage."""
        return self.run(*word_numbers(passages, self.vocabulary))

    def run(self, numbers: Integers, lengths: Integers) -> Floats:
        words = self.weights["embedding.weight"][numbers.T]
        present = (np.arange(len(words))[:, None] < lengths)[:, :, None]
        forwards, backwards = self._both_ways("words", words, present)
        sentences = np.hstack([forwards[-1], backwards[0]])[:, None]
        in_context = np.concatenate(self._both_ways("sentences", sentences, np.ones((len(sentences), 1, 1), bool)), 2)
        return log_softmax(np.stack([self._point(f"pointers.{row}", in_context[:, 0]) for row in range(len(TOPICS))]))

    def _both_ways(self, name: str, steps: Floats, present: NDArray[np.bool_]) -> tuple[Floats, Floats]:
        forwards = self._gru(f"{name}.forwards", steps, present)
        return forwards, self._gru(f"{name}.backwards", steps[::-1], present[::-1])[::-1]

    def _gru(self, name: str, steps: Floats, present: NDArray[np.bool_], start: Floats | None = None) -> Floats:
        """The states after each step; axes are step, sequence and unit. Padding leaves the state as it is."""
        recurrent, recurrent_bias = self.weights[f"{name}.weight_hh_l0"].T, self.weights[f"{name}.bias_hh_l0"]
        size = len(recurrent)
        inputs = steps @ self.weights[f"{name}.weight_ih_l0"].T + self.weights[f"{name}.bias_ih_l0"]
        state = np.zeros((steps.shape[1], size), np.float32) if start is None else start
        states = []
        for given, is_present in zip(inputs, present, strict=True):
            carried = state @ recurrent + recurrent_bias
            gates = sigmoid(given[:, : 2 * size] + carried[:, : 2 * size])
            reset, update = gates[:, :size], gates[:, size:]
            candidate = np.tanh(given[:, 2 * size :] + reset * carried[:, 2 * size :])
            state = np.where(is_present, candidate + update * (state - candidate), state)
            states.append(state)
        return np.stack(states)

    def _point(self, name: str, sentences: Floats) -> Floats:
        """The pointer's first step, at which no sentence has been chosen yet."""
        start = np.tanh(self._linear(f"{name}.start", sentences[:1]))
        query = self._gru(f"{name}.chosen", np.zeros_like(sentences[None, :1]), np.ones((1, 1, 1), bool), start)[0]
        hidden = np.tanh(self._linear(f"{name}.query", query) + self._linear(f"{name}.sentence", sentences))
        return self._linear(f"{name}.score", hidden)[:, 0]

    def _linear(self, name: str, values: Floats) -> Floats:
        return values @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]


def sigmoid(values: Floats) -> Floats:
    """By way of tanh, which cannot overflow."""
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * values), np.float32)
