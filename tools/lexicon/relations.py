"""Works out each concept's kinds and parts, inherited ones included."""

from collections.abc import Mapping

from tools.lexicon.curated_files import CuratedEntry
from trainer.words.wordnet import nearest_known


class Relations:
    def __init__(self, entries: Mapping[str, CuratedEntry], problems: list[str]) -> None:
        self._entries = entries
        self._problems = problems
        self._kinds: dict[str, dict[str, int]] = {}
        self._parts: dict[str, tuple[list[str], set[str]]] = {}
        self._open: set[str] = set()

    def kinds(self, id_: str) -> list[str]:
        distances = self._distances(id_)
        return sorted(distances, key=distances.__getitem__)

    def parts(self, id_: str) -> list[str]:
        """The nearest kind that lists a part, or removes it, decides."""
        shown: dict[str, bool] = {id_: False}
        for holder in (id_, *self.kinds(id_)):
            if holder not in self._parts:
                self._parts[holder] = self._references(holder, self._entries[holder].parts)
            added, removed = self._parts[holder]
            for part in (*added, *removed):
                shown.setdefault(part, part not in removed)
        return [part for part, visible in shown.items() if visible]

    def _distances(self, id_: str) -> dict[str, int]:
        """The longest way up to each kind, so that a kind always comes before its own kinds."""
        if id_ in self._kinds:
            return self._kinds[id_]
        entry = self._entries[id_]
        parents, removed = self._references(id_, entry.kinds)
        if entry.inherits_wordnet:
            parents += nearest_known(id_, self._entries, passing=removed)
        self._open.add(id_)
        distances: dict[str, int] = {}
        for parent in parents:
            if parent in self._open:
                self._problems.append(f"{entry.where}: {id_} and {parent} are kinds of each other")
                continue
            for kind, distance in {parent: 0, **self._distances(parent)}.items():
                if kind not in removed:
                    distances[kind] = max(distances.get(kind, 0), distance + 1)
        self._open.remove(id_)
        self._kinds[id_] = distances
        return distances

    def _references(self, id_: str, written: list[str]) -> tuple[list[str], set[str]]:
        added = [reference for reference in written if not reference.startswith("-")]
        self._problems += [
            f"{self._entries[id_].where}: {reference} is not in the lexicon"
            for reference in added
            if reference not in self._entries
        ]
        removed = {reference[1:] for reference in written if reference.startswith("-")}
        return [reference for reference in added if reference in self._entries], removed
