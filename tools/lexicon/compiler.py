"""Turns curated entries into the rows of concepts.json."""

import json
import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from math import log10
from pathlib import Path
from statistics import mean

from wordfreq import get_frequency_dict

from tools.lexicon.curated_files import CuratedEntry, read_entries
from tools.lexicon.relations import Relations
from trainer.words import LANGUAGES, Concept, Language, Name
from trainer.words.grammar import LINKS, folded_forms, plain_name
from trainer.words.packing import packed
from trainer.words.spelling import fold, words_of
from trainer.words.wordnet import any_synset

OWN_ID = re.compile(r"[a-z0-9_'-]+\.x\.\d\d")
# Zipf frequencies that part the five difficulties. 3 is once in a million words, 4 is ten times.
ZIPF_STEPS = (2.4, 3.0, 3.6, 4.2)


def compile_concepts(folder: Path) -> tuple[str, list[str]]:
    """The text of concepts.json, one concept a line, and whatever is wrong in the curated files."""
    problems: list[str] = []
    entries = read_entries(folder, problems)
    for entry in entries.values():
        if not OWN_ID.fullmatch(entry.id) and not any_synset(entry.id):
            problems.append(f"{entry.where}: {entry.id} is not a WordNet noun")
    problems += _rival_meanings(entries.values())
    relations = Relations(entries, problems)
    taken = {
        form for entry in entries.values() for name in entry.names["en"] for form in folded_forms(name, "en")
    }
    rows = [packed(_concept(entries[id_], relations, taken)) for id_ in sorted(entries)]
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    return "[\n" + ",\n".join(lines) + "\n]\n", problems


def _rival_meanings(entries: Iterable[CuratedEntry]) -> Iterator[str]:
    marked: dict[tuple[Language, str], CuratedEntry] = {}
    for entry in entries:
        for language, names in entry.names.items():
            for name in names:
                if name.main and (rival := marked.setdefault((language, name.text), entry)) is not entry:
                    yield f"{entry.where}: the everyday sense of {name.text} is already at {rival.where}"


def _concept(entry: CuratedEntry, relations: Relations, taken: set[str]) -> Concept:
    # The highest is left out: it is often another word spelt the same, as "tour" is for a lathe.
    frequencies = sorted(_frequency(entry.names[language][0], language) for language in LANGUAGES)[:-1]
    return Concept(
        entry.id,
        entry.theme,
        _difficulty(mean(frequencies)),
        entry.definition,
        {
            language: tuple(
                name._replace(difficulty=_difficulty(_frequency(name, language))) for name in names
            )
            for language, names in entry.names.items()
        },
        tuple(relations.kinds(entry.id)),
        tuple(relations.parts(entry.id)),
        general="general" in entry.flags,
        part_only="part" in entry.flags,
        adult="adult" in entry.flags,
        material="material" in entry.flags,
        rare_names=_rare_names(entry, taken),
    )


def _rare_names(entry: CuratedEntry, taken: set[str]) -> dict[Language, tuple[Name, ...]]:
    """The curated ones, and WordNet's English words that name nothing else here."""
    in_wordnet = any_synset(entry.id)
    lemmas = [lemma for lemma in in_wordnet.english if lemma.islower()] if in_wordnet else []
    further = [plain_name(lemma, "en") for lemma in lemmas if fold(lemma, "en") not in taken]
    rare: dict[Language, tuple[Name, ...]] = {**entry.rare_names, "en": (*entry.rare_names["en"], *further)}
    return {
        language: tuple(n._replace(difficulty=5) for n in names) for language, names in rare.items() if names
    }


def _frequency(name: Name, language: Language) -> float:
    """Frequencies are of single words, so a compound counts as ten times rarer than its rarest word."""
    words = [word for word in words_of(name.text) if word not in LINKS[language]] or [name.text]
    if len(words) > 1:
        return min(4.5, *(_zipf(word, language) for word in words)) - 1
    return max(_zipf(form, language) for form in (name.text, name.plural or "", *name.spellings))


def _zipf(word: str, language: Language) -> float:
    """Straight from the table: wordfreq's own look-up spends its time splitting text into words."""
    table = get_frequency_dict(language)
    return log10(max(table.get(word.lower(), 0), table.get(word.lower().replace("œ", "oe"), 0), 1e-9)) + 9


def _difficulty(frequency: float) -> int:
    return 5 - bisect(ZIPF_STEPS, frequency)
