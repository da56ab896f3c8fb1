"""A small convolutional network that learns from the images themselves, with no encoder.

`image_pixels` asks ornc-bench for a DataFrame whose images are arrays of that side. To fine-tune a
pretrained network, raise it to 224 and load that network in `make_network`.
"""

from typing import Any, Self

import numpy as np
import pandas as pd
import torch
from sklearn.base import BaseEstimator, ClassifierMixin
from torch import nn

BATCH = 64


def make_network(n_classes: int) -> nn.Module:
    """Return three convolutions, each on an image of half the size, and a linear layer."""
    layers: list[nn.Module] = []
    for before, after in ((3, 16), (16, 32), (32, 64)):
        layers += [
            nn.Conv2d(before, after, 3, stride=2, padding=1),
            nn.BatchNorm2d(after),
            nn.ReLU(),
        ]
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, n_classes))


class SmallCNN(ClassifierMixin, BaseEstimator):
    """Train by cross-entropy on the column `column`, whose images are flipped at random."""

    image_pixels = 28

    def __init__(self, lr: float = 0.003, epochs: int = 20, column: str = "image") -> None:
        self.lr = lr
        self.epochs = epochs
        self.column = column

    def _tensor(self, X: pd.DataFrame) -> torch.Tensor:
        """Stack the images, which are bytes by height, width and colour, as torch wants them."""
        return torch.tensor(np.stack(X[self.column])).permute(0, 3, 1, 2) / 255

    def fit(self, X: pd.DataFrame, y: Any) -> Self:
        self.classes_, codes = np.unique(y, return_inverse=True)
        images, ranks = self._tensor(X), torch.tensor(codes)
        self.network_ = make_network(len(self.classes_))
        optimiser = torch.optim.AdamW(self.network_.parameters(), self.lr)
        schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, self.epochs)
        for _ in range(self.epochs):
            for batch in torch.randperm(len(images)).tensor_split(len(images) // BATCH + 1):
                shown = images[batch].flip(3) if torch.rand(()) < 0.5 else images[batch]
                optimiser.zero_grad()
                nn.functional.cross_entropy(self.network_(shown), ranks[batch]).backward()
                optimiser.step()
            schedule.step()
        self.network_.eval()
        return self

    def predict_proba(self, X: pd.DataFrame) -> Any:
        with torch.no_grad():
            logits = torch.cat([self.network_(part) for part in self._tensor(X).split(BATCH)])
        return logits.double().softmax(dim=1).numpy()

    def predict(self, X: pd.DataFrame) -> Any:
        """Give the median class, which has the least expected MAE."""
        return self.classes_[(self.predict_proba(X).cumsum(axis=1) < 0.5).sum(axis=1)]
