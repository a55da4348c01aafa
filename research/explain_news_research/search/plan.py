"""Which models a search scores: section 3.3 of Reis et al."""

from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from explain_news.errors import ExplainNewsError

LARGEST_MODEL = 20
# Keeps a search and its report under 2 GB.
MOST_MODELS = 2_000_000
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
    size = plan_size(features, largest)
    if (wanted := min(models or size, size)) > MOST_MODELS:
        raise ExplainNewsError(
            f"{wanted:,} models are past the limit of {MOST_MODELS:,}. Score a sample with --models."
        )
    grown = next(g for attempt in count() if (g := _grow_pairs(features, largest, seed, attempt)) is not None)
    order = np.arange(size, dtype=np.int32)
    np.random.default_rng(seed).shuffle(order)
    order = order[:models]

    members = np.full((len(order), largest), UNUSED, np.int16)
    single = order < features
    members[single, 0] = order[single]
    if largest > 1:
        added, pair = np.divmod(order[~single] - features, len(grown))
        members[~single] = np.where(np.arange(largest) < added[:, None] + 2, grown[pair], UNUSED)
    return members


def _grow_pairs(features: int, largest: int, seed: int, attempt: int) -> Members | None:
    """A row for each pair, followed by what it gains at each size. None at a dead end (narrow tables)."""
    random = np.random.default_rng([seed, attempt, features])
    grown = np.column_stack(np.triu_indices(features, 1)).astype(np.int16)
    for _ in range(2, largest):
        is_narrow = features < 2 * grown.shape[1]
        additions = (_match if is_narrow else _deal)(grown, features, random)
        if additions is None:
            return None
        grown = np.column_stack([grown, additions])
    return grown


def _fair_pool(grown: Members, features: int, random: np.random.Generator) -> Members:
    """One more feature a model, such that all features end up used equally often, within one."""
    share, spare = divmod(grown.size + len(grown), features)
    quota = share + (random.permutation(features) < spare) - np.bincount(grown.ravel(), minlength=features)
    return random.permutation(np.repeat(np.arange(features, dtype=np.int16), quota))


def _deal(grown: Members, features: int, random: np.random.Generator) -> Members | None:
    """Swap within the pool until no model is dealt a feature that it has."""
    pool = _fair_pool(grown, features, random)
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


def _match(grown: Members, features: int, random: np.random.Generator) -> Members | None:
    """The same by exact matching: where models hold most features, swaps seldom find a way."""
    share = (grown.size + len(grown)) // features
    used = np.bincount(grown.ravel(), minlength=features)
    owed = np.repeat(np.arange(features), np.maximum(share - used, 0))
    # Any feature may be the one that is used once more than the others.
    pool = np.concatenate([owed, np.flatnonzero(used <= share)])
    costs = random.random((len(grown), len(pool)))
    costs[:, len(owed) :] += len(grown)
    costs[(grown[:, :, None] == pool).any(axis=1)] = np.inf
    try:
        _, chosen = linear_sum_assignment(costs)
    except ValueError:
        return None
    return pool[chosen].astype(np.int16) if (chosen < len(owed)).sum() == len(owed) else None
