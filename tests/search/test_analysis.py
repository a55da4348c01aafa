from dataclasses import replace

import numpy as np
import pytest
from made_up_tables import model, planted_table

from explain_news_research.search.clusters import Clusters, find_clusters
from explain_news_research.search.engine import Run, Settings, search
from explain_news_research.search.model_map import map_models
from explain_news_research.search.optimism import luck_of_picking, on_held_out_publishers
from explain_news_research.search.prevalence import feature_statistics, null_ratios
from explain_news_research.search.table import make_table


def scored(table, members, aucs):
    return Run(table, Settings(rounds=5), np.array(members, np.int16), np.array(aucs, float))


@pytest.fixture
def three_models():
    table = planted_table(noise=2, families=["A", "B", "B"])
    aucs = [[0.9, 0.9, 0.9, 0.8, 1.0], [0.7] * 5, [0.5] * 5]
    return scored(table, [[0, -1], [0, 1], [1, 2]], aucs)


def test_a_features_accuracy_and_variability_are_means_over_its_models(three_models):
    features = feature_statistics(three_models)
    assert features.index.tolist() == ["signal", "noise0", "noise1"]
    assert features["auc"].tolist() == pytest.approx([0.8, 0.6, 0.5])
    assert features["mad"].tolist() == pytest.approx([0.02, 0, 0])
    assert features["top"].tolist() == [1, 0, 0]


def test_ratios_follow_the_papers_formula(three_models):
    clusters = Clusters(np.arange(3), np.array([0, 1, 1]), {}, [0, 1], [0, 1])
    ratios = null_ratios(three_models, clusters)
    assert ratios["A"].tolist() == pytest.approx([1 / (1 * 2 / 5), 1 / (4 * 2 / 5)])
    assert ratios["B"].tolist() == pytest.approx([0, 3 / (4 * 3 / 5)])


def test_planted_clusters_and_their_prototypes_are_found():
    cores = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    good = [[*core, extra] for core in cores for extra in (9, 10, 11, -1)]
    members = good + [[9, -1, -1, -1]] * 108
    run = scored(planted_table(noise=11), members, np.repeat(np.linspace(0.9, 0.5, 120)[:, None], 5, axis=1))
    clusters = find_clusters(run)
    assert clusters.cluster_of.tolist() == [0] * 4 + [1] * 4 + [2] * 4
    assert (clusters.by_auc, clusters.by_centroid) == ([0, 4, 8], [3, 7, 11])
    assert len(find_clusters(run, k=2).by_auc) == 2
    layout = map_models(run, clusters)
    assert layout.points.shape == (12, 2)
    assert layout.cohesion > layout.chance_cohesion == pytest.approx(3 / 11)


def test_the_best_of_many_useless_models_is_shown_to_be_luck():
    table = planted_table(noise=40)
    noise = make_table(table.values[:, 1:], table.labels, table.names[1:].tolist())
    best = luck_of_picking(search(noise, Settings(models=200, rounds=5), jobs=1), jobs=1).loc["Best model"]
    assert best["searched"] > 0.6
    assert best["nested"] == pytest.approx(0.5, abs=0.06)
    assert best["repicked"] < best["searched"]
    assert best["fresh_folds"] < best["searched"]


def test_recognising_the_publisher_fails_on_new_ones_and_a_real_signal_does_not():
    table = planted_table(400, noise=1)
    publisher = 2 * (np.arange(400) % 4) + (table.labels ^ (np.arange(400) % 11 == 0))
    values = np.column_stack([table.values[:, 0], publisher])
    table = replace(table, values=values, publishers=publisher.astype(str))
    run = scored(table, [[0]], [[0.5] * 5])
    found = on_held_out_publishers(run, {"signal": model(0)[None], "publisher": model(1)[None]})
    assert (found["searched"] > 0.85).all()
    assert (found.loc["signal", ["held_out", "within"]] > 0.8).all()
    assert found.loc["publisher", "held_out"] < 0.5 == found.loc["publisher", "within"]
