"""The composer: turns scene descriptions into the bundled boards and their keys."""
