"""CORN on a table: a network that learns P(rank > k | rank >= k) for each k.

The loss is that of Shi, Cao and Raschka (Pattern Analysis and Applications 26, 2023). ornc-bench
seeds torch before each fit, and hands in a matrix with no gaps and the ranks 0, 1, 2 and so on.
"""

from copy import deepcopy
from typing import Any, Self

import numpy as np
import torch
from sklearn.base import BaseEstimator, ClassifierMixin
from torch import nn

BATCH, PATIENCE = 128, 10  # rows; and epochs without a gain, after which training stops


def corn_loss(logits: torch.Tensor, ranks: torch.Tensor) -> torch.Tensor:
    """Return the mean log loss of each step k, on the rows that reach it."""
    steps, ranks = torch.arange(logits.shape[1]), ranks[:, None]
    reaches, passes = (ranks >= steps).float(), (ranks > steps).float()
    losses = nn.functional.binary_cross_entropy_with_logits(logits, passes, reduction="none")
    return (losses * reaches).sum() / reaches.sum()


class CORN(ClassifierMixin, BaseEstimator):
    """Two hidden layers, of which the epoch that does best on a tenth of the rows is kept."""

    def __init__(
        self, lr: float = 0.001, width: int = 300, dropout: float = 0.2, epochs: int = 200
    ) -> None:
        self.lr = lr
        self.width = width
        self.dropout = dropout
        self.epochs = epochs

    def fit(self, X: Any, y: Any) -> Self:
        self.classes_, codes = np.unique(y, return_inverse=True)
        rows, ranks = torch.tensor(X, dtype=torch.float32), torch.tensor(codes)
        network = nn.Sequential(
            *(nn.Linear(X.shape[1], self.width), nn.LeakyReLU(), nn.Dropout(self.dropout)),
            *(nn.Linear(self.width, self.width), nn.LeakyReLU(), nn.Dropout(self.dropout)),
            nn.Linear(self.width, len(self.classes_) - 1),
        )
        optimiser = torch.optim.AdamW(network.parameters(), self.lr, weight_decay=0.2, fused=True)
        held, trained = torch.randperm(len(rows)).tensor_split([len(rows) // 10 + 1])
        best_loss, best_epoch = np.inf, 0
        for epoch in range(self.epochs):
            network.train()
            for batch in trained[torch.randperm(len(trained))].split(BATCH):
                optimiser.zero_grad()
                corn_loss(network(rows[batch]), ranks[batch]).backward()
                optimiser.step()
            with torch.no_grad():
                loss = corn_loss(network.eval()(rows[held]), ranks[held]).item()
            if loss < best_loss:
                best_loss, best_epoch, self.network_ = loss, epoch, deepcopy(network)
            elif epoch - best_epoch >= PATIENCE:
                break
        return self

    def predict_proba(self, X: Any) -> Any:
        with torch.no_grad():
            logits = self.network_(torch.tensor(X, dtype=torch.float32))
        above = logits.double().sigmoid().cumprod(dim=1).numpy()  # P(rank > k)
        return -np.diff(above, prepend=1, append=0)

    def predict(self, X: Any) -> Any:
        """Give the median class, which has the least expected MAE."""
        return self.classes_[(self.predict_proba(X).cumsum(axis=1) < 0.5).sum(axis=1)]
