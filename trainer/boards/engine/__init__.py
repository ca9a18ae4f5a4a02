"""The drawing engine: from a scene to its pixels and its exact key."""
