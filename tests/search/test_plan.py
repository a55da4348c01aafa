from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explain_news.errors import ExplainNewsError
from explain_news_research.search.plan import UNUSED, plan, plan_size


def assert_unbiased(members, features, largest):
    sizes = (members != UNUSED).sum(axis=1)
    assert sorted(members[sizes == 1, 0]) == list(range(features))
    smaller = None
    for size in range(2, min(largest, features) + 1):
        models = members[sizes == size, :size]
        assert sorted(map(tuple, models[:, :2].tolist())) == list(combinations(range(features), 2))
        assert np.diff(np.sort(models)).all()
        assert np.ptp(np.bincount(models.ravel(), minlength=features)) <= 1
        assert smaller is None or set(map(bytes, models[:, :-1])) == smaller
        smaller = set(map(bytes, models))


def test_the_papers_172_features_give_279586_unbiased_models():
    members = plan(172, seed=0)
    assert len(members) == 279_586
    assert_unbiased(members, 172, 20)


def test_the_papers_own_count_is_one_step_more():
    assert plan_size(172, largest=21) == 294_292


@given(st.integers(1, 24), st.integers(1, 20), st.integers(0, 99))
def test_narrow_tables_get_an_unbiased_plan_too(features, largest, seed):
    members = plan(features, seed, largest=largest)
    assert len(members) == plan_size(features, largest)
    assert_unbiased(members, features, largest)


def test_a_sample_is_the_start_of_the_whole_plan_and_has_every_size():
    sample = plan(30, seed=1, models=500)
    assert np.array_equal(sample, plan(30, seed=1)[:500])
    assert set((sample != UNUSED).sum(axis=1)) >= set(range(2, 21))
    assert not np.array_equal(sample, plan(30, seed=2, models=500))


def test_a_plan_too_large_for_memory_is_refused():
    with pytest.raises(ExplainNewsError, match="--models"):
        plan(2000, seed=0)
