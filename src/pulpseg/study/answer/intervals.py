"""Estimates with 95% confidence intervals, where one patient may give several teeth."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

UPPER_QUANTILE = 0.975


@dataclass(frozen=True, eq=False)
class Estimate:
    value: float
    low: float  # NaN from a single patient
    high: float
    influence: np.ndarray  # how far each of the study's patients draws the value
    grain: float = 0.0  # how far one tooth moves a share


def mean_of(values: np.ndarray, patients: np.ndarray, everyone: int) -> Estimate:
    """With the cluster-robust standard error. `patients` gives each value's, as a number below `everyone`."""
    mean, count = float(values.mean()), len(np.unique(patients))
    influence = np.bincount(patients, values - mean, everyone) / len(values)
    margin = _quantile(count) * np.sqrt(_variance(influence, count))
    return Estimate(mean, mean - margin, mean + margin, influence)


def share_of(hits: np.ndarray, patients: np.ndarray, everyone: int) -> Estimate:
    """Wilson's interval, for as many independent teeth as these are worth (Kish's effective sample size)."""
    mean, teeth = mean_of(hits.astype(float), patients, everyone), np.bincount(patients)
    share, count = mean.value, int(np.count_nonzero(teeth))
    fewest = len(hits) ** 2 / np.sum(teeth**2)  # if each patient's teeth were all alike
    variance = _variance(mean.influence, count)
    # Where all teeth are alike or not, they do not show how far a patient's go together.
    worth = min(share * (1 - share) / variance, len(hits)) if variance > 0 else fewest
    spread = _quantile(count) ** 2 / worth
    middle = (share + spread / 2) / (1 + spread)
    margin = np.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    low, high = np.clip([middle - margin, middle + margin], 0, 1).tolist()
    return Estimate(share, low, high, mean.influence, 1 / len(hits))


def difference_of(first: Estimate, second: Estimate) -> Estimate:
    """By Newcombe's method for paired data, in which a patient may be in both estimates or in one."""
    lengths = np.linalg.norm(first.influence) * np.linalg.norm(second.influence)
    together = float(first.influence @ second.influence)
    if together > 0:  # or a few patients whose sides all agree would leave no doubt at all
        together = max(together - first.grain * second.grain / 2, 0)
    correlation = together / lengths if lengths else 0.0

    def margin(a: float, b: float) -> float:
        return float(np.sqrt(np.maximum(a**2 + b**2 - 2 * correlation * a * b, 0)))

    value = first.value - second.value
    low = value - margin(first.value - first.low, second.high - second.value)
    high = value + margin(first.high - first.value, second.value - second.low)
    return Estimate(value, low, high, first.influence - second.influence)


def _variance(influence: np.ndarray, patients: int) -> float:
    return float(influence @ influence) * patients / (patients - 1) if patients > 1 else np.nan


def _quantile(patients: int) -> float:
    return float(stdtrit(patients - 1, UPPER_QUANTILE)) if patients > 1 else np.nan
