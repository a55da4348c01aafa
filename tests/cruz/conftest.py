from research_fixtures import own_cache, research  # noqa: F401
