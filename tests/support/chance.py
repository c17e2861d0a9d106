"""Statistics for the tests of random play. Every sample is seeded, so no test here is flaky."""

import math
from collections import Counter

LIMIT = 4.5  # standard deviations; a fair sample passes it about once in 150,000


def chi_square_deviation(sample, chances):
    """How far a sample's chi-square is from its mean, in standard deviations of a normal law.

    `chances` gives each possible value's probability. Rare values are pooled.
    """
    counts = Counter(sample)
    assert counts.keys() <= chances.keys()
    assert math.isclose(sum(chances.values()), 1)
    cells = [[0, 0.0]]
    for value, chance in sorted(chances.items(), key=lambda item: item[1]):
        if cells[-1][1] >= 10:
            cells.append([0, 0.0])
        cells[-1][0] += counts[value]
        cells[-1][1] += chance * counts.total()
    statistic = sum((seen - expected) ** 2 / expected for seen, expected in cells)
    variance = 2 / (9 * (len(cells) - 1))  # Wilson and Hilferty's cube-root approximation
    return ((statistic / (len(cells) - 1)) ** (1 / 3) - 1 + variance) / math.sqrt(variance)


def assert_distributed(sample, chances):
    """Fails a sample that is too far from its expected counts, or too close to them."""
    assert abs(chi_square_deviation(sample, chances)) < LIMIT


def uniform(values):
    values = list(values)
    return dict.fromkeys(values, 1 / len(values))


def independent(first, second):
    """The chances of pairs of independent values."""
    return {(a, b): p * q for a, p in first.items() for b, q in second.items()}
