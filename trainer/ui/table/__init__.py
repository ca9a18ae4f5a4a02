"""Several players or teams, with one screen and paper."""
