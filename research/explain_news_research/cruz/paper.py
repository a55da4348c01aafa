"""The numbers that Cruz et al. 2019 print, to set beside ours."""

# Table 1 and Table 3: accuracy, precision, recall and F1, in per cent.
CROSS_VALIDATION = {
    "rf": (76.3, 74.6, 55.4, 63.3),
    "gbt": (75.9, 71.4, 59.4, 64.6),
    "svm": (72.7, 71.3, 45.5, 55.1),
}
OFFICIAL_TEST = {
    "rf": (71.7, 80.6, 57.0, 66.8),
    "gbt": (72.9, 78.1, 63.7, 70.2),
    "The task's baseline": (46.2, 46.0, 44.3, 45.1),
    "The best team": (82.2, 87.1, 75.5, 80.9),
}
META = {
    "Forest with a mean-vote column": (89.9, 89.5, 90.4, 90.0),
    "Majority vote of all": (88.5, 89.2, 87.5, 88.3),
    "Best single system": OFFICIAL_TEST["The best team"],
    "The task's baseline": (52.9, 52.5, 59.6, 55.9),
}
BEST_N = 12

# Table 2: means for predicted hyperpartisan and mainstream, then for gold hyperpartisan and mainstream.
CLASS_MEANS = {
    "num_sentences": (39.7, 19.4, 37.5, 20.4),
    "capital_freq": (0.046, 0.058, 0.046, 0.058),
    "punct_freq": (0.030, 0.032, 0.030, 0.033),
    "types_atoms_ratio": (0.54, 0.60, 0.55, 0.59),
    "var_word_len": (2.70**2, 2.71**2, 2.69**2, 2.71**2),
    '"trump"': (6.13, 2.54, 5.86, 2.64),
    "var_sent_char_len": (91.5**2, 162**2, 93.5**2, 162**2),
    "avg_sent_char_len": (127, 156, 129, 156),
    "avg_sent_word_len": (24.9, 29.2, 25.1, 29.1),
    '"polit"': (1.37, 0.35, 1.34, 0.35),
}
