from research_fixtures import origin, own_cache, research  # noqa: F401
