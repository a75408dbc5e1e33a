"""The neural extractor in PyTorch. `topics/neural.py` runs the same weights in NumPy."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ...topics.catalogue import TOPICS
from ...topics.log_linear import Floats

HIDDEN = 32  # the published 256 costs about thirty times as many operations
WORD_DROPOUT, SENTENCE_DROPOUT = 0.3, 0.2
# Stands for minus infinity at padding, where it must stay finite to be multiplied by a probability of zero.
IMPOSSIBLE = -1e4


class BothWays(nn.Module):  # type: ignore[misc]
    """A bidirectional GRU. Two plain ones over padded rows train much faster on a CPU than one over packed rows."""

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.forwards = nn.GRU(inputs, hidden, batch_first=True)
        self.backwards = nn.GRU(inputs, hidden, batch_first=True)

    def forward(self, steps: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        rows = torch.arange(len(steps))[:, None]
        mirrored = (lengths[:, None] - 1 - torch.arange(steps.shape[1])).clamp(min=0)
        return self.forwards(steps)[0], self.backwards(steps[rows, mirrored])[0][rows, mirrored]


class Pointer(nn.Module):  # type: ignore[misc]
    """W_h · tanh(W_q q + W_s s_i) at the first step, where the GRU over chosen sentences reads a zero vector."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.start = nn.Linear(2 * hidden, hidden)
        self.chosen = nn.GRU(2 * hidden, hidden, batch_first=True)
        self.query = nn.Linear(hidden, hidden)
        self.sentence = nn.Linear(2 * hidden, hidden)
        self.score = nn.Linear(hidden, 1)

    def forward(self, sentences: Tensor) -> Tensor:
        start = torch.tanh(self.start(sentences[:, 0]))
        query, _ = self.chosen(torch.zeros_like(sentences[:, :1]), start[None])
        scores: Tensor = self.score(torch.tanh(self.query(query) + self.sentence(sentences)))
        return scores[:, :, 0]


class Network(nn.Module):  # type: ignore[misc]
    """The topics share the encoder."""

    def __init__(self, vectors: Floats, hidden: int = HIDDEN) -> None:
        super().__init__()
        self.words = BothWays(vectors.shape[1], hidden)
        self.sentences = BothWays(2 * hidden, hidden)
        self.pointers = nn.ModuleList(Pointer(hidden) for _ in TOPICS)
        for parameter in self.parameters():
            if parameter.dim() > 1:
                nn.init.xavier_normal_(parameter)
        self.embedding = nn.Embedding(*vectors.shape, _weight=torch.tensor(vectors), _freeze=True)

    def forward(self, numbers: Sequence[Tensor], lengths: Sequence[Tensor]) -> Tensor:
        """Log-probabilities by paper, topic and sentence, for papers given as by `word_numbers`."""
        sizes, words = torch.tensor([len(each) for each in lengths]), torch.cat([*lengths])
        forwards, backwards = self.words(self.embedding(torch.cat([*numbers])), words)
        ends = torch.cat([forwards[torch.arange(len(words)), words - 1], backwards[:, 0]], dim=1)
        ends = nn.functional.dropout(ends, WORD_DROPOUT, self.training)
        sentences = torch.cat(self.sentences(pad_sequence(ends.split(sizes.tolist()), batch_first=True), sizes), dim=2)
        sentences = nn.functional.dropout(sentences, SENTENCE_DROPOUT, self.training)
        return over_sentences(torch.stack([pointer(sentences) for pointer in self.pointers], dim=1), sizes)

    def arrays(self) -> dict[str, Floats]:
        return {name: tensor.numpy().copy() for name, tensor in self.state_dict().items()}


def over_sentences(scores: Tensor, sizes: Tensor) -> Tensor:
    """The log-softmax over each paper's own sentences."""
    is_padding = torch.arange(scores.shape[2]) >= sizes[:, None, None]
    return scores.masked_fill(is_padding, IMPOSSIBLE).log_softmax(dim=2)
