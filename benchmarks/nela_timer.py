"""Runs in nela-features' own environment: for each JSON string on standard input, prints its seconds."""

import json
import sys
import time

from nela_features.nela_features import NELAFeatureExtractor

extractor = NELAFeatureExtractor()
for line in sys.stdin:
    text = json.loads(line)
    start = time.perf_counter()
    extractor.extract_all(text)
    print(time.perf_counter() - start, flush=True)
