"""Which models a search scores: section 3.3 of Reis et al."""

from itertools import count

import numpy as np
from numpy.typing import NDArray

LARGEST_MODEL = 20
# A model is a row of column numbers, padded with UNUSED.
UNUSED = -1
Members = NDArray[np.int16]

_SWAP_ROUNDS = 2000


def plan_size(features: int, largest: int = LARGEST_MODEL) -> int:
    """Every single feature, and every pair at each size from two to `largest`."""
    return features + features * (features - 1) // 2 * (min(largest, features) - 1)


def plan(features: int, seed: int, models: int | None = None, largest: int = LARGEST_MODEL) -> Members:
    """The whole plan, or its first `models`, in a seeded random order.

    In that order any part of a search is a fair sample of the whole, and takes its share of the time.
    """
    largest = min(largest, features)
    grown = next(g for attempt in count() if (g := _grow_pairs(features, largest, seed, attempt)) is not None)
    order = np.arange(plan_size(features, largest), dtype=np.int32)
    np.random.default_rng(seed).shuffle(order)
    order = order[:models]

    members = np.full((len(order), largest), UNUSED, np.int16)
    single = order < features
    members[single, 0] = order[single]
    if len(grown):
        added, pair = np.divmod(order[~single] - features, len(grown))
        members[~single] = np.where(np.arange(largest) < added[:, None] + 2, grown[pair], UNUSED)
    return members


def _grow_pairs(features: int, largest: int, seed: int, attempt: int) -> Members | None:
    """A row for each pair, followed by what it gains at each size. None at a dead end (narrow tables)."""
    random = np.random.default_rng([seed, attempt, features])
    grown = np.column_stack(np.triu_indices(features, 1)).astype(np.int16)
    for _ in range(2, largest):
        additions = _deal(grown, _fair_pool(grown, features, random), random)
        if additions is None:
            return None
        grown = np.column_stack([grown, additions])
    return grown


def _fair_pool(grown: Members, features: int, random: np.random.Generator) -> Members:
    """One more feature a model, such that all features end up used equally often, within one."""
    share, spare = divmod(grown.size + len(grown), features)
    quota = share + (random.permutation(features) < spare) - np.bincount(grown.ravel(), minlength=features)
    return random.permutation(np.repeat(np.arange(features, dtype=np.int16), quota))


def _deal(grown: Members, pool: Members, random: np.random.Generator) -> Members | None:
    """Swap within the pool until no model is dealt a feature that it has."""
    clashing = np.arange(len(grown))
    for _ in range(_SWAP_ROUNDS):
        clashing = clashing[(grown[clashing] == pool[clashing, None]).any(axis=1)]
        if not len(clashing):
            return pool
        givers = random.permutation(clashing)[: len(grown) // 4 + 1]
        takers = random.choice(len(grown), len(givers), replace=False)
        can_take = ~np.isin(takers, givers) & (grown[takers] != pool[givers, None]).all(axis=1)
        givers, takers = givers[can_take], takers[can_take]
        pool[givers], pool[takers] = pool[takers], pool[givers]
    return None
