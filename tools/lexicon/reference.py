"""Rebuilds the tables that do not depend on the curated files: WordNet's nouns, and the real words."""

import gzip
import os
import subprocess
import warnings
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import nltk
from wordfreq import iter_wordlist, zipf_frequency

from tools.lexicon.unsuitable import UNSUITABLE
from trainer.files import write_atomically
from trainer.words import Language
from trainer.words.spelling import fold, unaccented, words_of
from trainer.words.tables import DATA
from trainer.words.wordnet import VISIBLE_FIELDS

SPELL_CHECKERS: dict[Language, str] = {"en": "en_US,en_GB", "fr": "fr_FR", "es": "es_ES"}
TRANSLATIONS: dict[Language, str] = {"fr": "fra/wn-data-fra.tab", "es": "mcr/wn-data-spa.tab"}
OFFENSIVE_USES = {"ethnic_slur.n.01", "obscenity.n.02", "disparagement.n.01"}
# Rarer words than this are more often slips than meant, if they are short or somebody's name.
FAMILIAR_ZIPF = 3.3
SHORT = 3
MOST_TRANSLATIONS = 4


def rebuild_reference(nltk_data: Path) -> None:
    nltk.data.path.insert(0, str(nltk_data))
    with warnings.catch_warnings(action="ignore"):  # the reader warns that it was given no translations
        wordnet = nltk.corpus.reader.WordNetCorpusReader(str(nltk_data / "corpora" / "wordnet"), None)
    nouns = list(wordnet.all_synsets("n"))
    offensive = {noun for noun in nouns if _is_offensive(noun)}
    # A word is left out everywhere if its first sense is offensive, or half of them are.
    slurs = {
        lemma.lower()
        for noun in offensive
        for lemma in noun.lemma_names()
        if len(offensive.intersection(senses := wordnet.synsets(lemma, "n"))) * 2 >= len(senses)
        or senses[0] in offensive
    }
    lemmas = {
        fold(lemma, "en") for lemma in wordnet.all_lemma_names() if lemma.isalpha() and len(lemma) > SHORT
    }
    proper = {lemma.lower() for noun in nouns for lemma in noun.lemma_names() if not lemma.islower()}
    real = {language: _real_words(language) for language in SPELL_CHECKERS}
    real["en"] |= lemmas - proper
    translations = {language: _translations(nltk_data, language, real[language]) for language in TRANSLATIONS}

    rows, kept = [], set()
    for noun in nouns:
        field = noun.lexname().removeprefix("noun.")
        english = [lemma for lemma in noun.lemma_names() if lemma.lower() not in slurs]
        if not english and field in ("animal", "artifact", "food", "plant"):
            english = noun.lemma_names()  # a taco has no other name
        if noun in offensive or not english:
            continue
        kept.add(noun)
        english = [lemma.replace("_", " ") for lemma in english]
        names = {
            "en": english,
            **{language: table[noun.offset()] for language, table in translations.items()},
        }
        if field in VISIBLE_FIELDS and not noun.instance_hypernyms():
            for language in SPELL_CHECKERS:
                compounds = (words for words in map(words_of, names[language]) if len(words) > 1)
                real[language] |= {unaccented(" ".join(words), language) for words in compounds}
        parents = sorted(parent.name() for parent in noun.hypernyms() + noun.instance_hypernyms())
        field = "name" if noun.instance_hypernyms() else field
        rows.append("\t".join([noun.name(), field, " ".join(parents), *map("|".join, names.values())]))
    _write("wordnet-nouns.tsv.gz", rows)
    _write("wordnet-senses.tsv.gz", _sense_rows(wordnet, kept, slurs))
    for language, words in real.items():
        _write(f"words-{language}.txt.gz", words)


def _is_offensive(noun: Any) -> bool:
    uses = {use.name() for use in noun.usage_domains()}
    warns = any(sign in noun.definition() for sign in ("offensive term", "offensive name", "ethnic slur)"))
    return warns or bool(uses & OFFENSIVE_USES)


def _sense_rows(wordnet: Any, kept: set[Any], slurs: set[str]) -> Iterable[str]:
    for lemma in set(wordnet.all_lemma_names("n")) - slurs:
        senses = [sense.synset() for sense in wordnet.lemmas(lemma, "n")]
        ids = dict.fromkeys(senses)
        yield lemma + "\t" + " ".join(sense.name() if sense in kept else "-" for sense in ids)


def _translations(nltk_data: Path, language: Language, real: set[str]) -> dict[int, list[str]]:
    """Open Multilingual Wordnet's names by synset offset, less the ones that are not of the language."""
    table: dict[int, list[str]] = defaultdict(list)
    for line in (nltk_data / "corpora" / "omw-1.4" / TRANSLATIONS[language]).read_text("utf-8").splitlines():
        synset, kind, name, *_ = [*line.split("\t"), "", ""]
        if not (synset.endswith("-n") and kind.endswith("lemma") and name.islower()) or UNSUITABLE.search(
            name
        ):
            continue
        names = table[int(synset[:-2])]
        spelt = all(len(word) < SHORT or unaccented(word, language) in real for word in words_of(name))
        if spelt and len(names) < MOST_TRANSLATIONS:
            names.append(name.replace("_", " "))
    return table


def _real_words(language: Language) -> set[str]:
    """Words in use that a spelling checker passes: frequency lists alone are full of slips."""
    used = [word for word in iter_wordlist(language, "large") if word.isalpha()]
    familiar = {word for word in used if zipf_frequency(word, language) >= FAMILIAR_ZIPF}
    candidates = [word for word in used if len(word) > SHORT or word in familiar or _has_vowel(word)]
    passed = subprocess.run(
        ["hunspell", "-i", "utf-8", "-G", "-d", SPELL_CHECKERS[language]],
        input="\n".join([*candidates, *(word.title() for word in familiar if len(word) > SHORT)]),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
    ).stdout.split()
    words = set(map(str.lower, passed)) & set(candidates)
    # "Pina" is in the dictionary, but nearly always stands for "piña" on a keyboard without ñ.
    words -= {
        word.replace("ñ", "n") for word in words if "ñ" in word and _outweighs(word, language)
    } - familiar
    return {fold(word, language) for word in words}


def _has_vowel(word: str) -> bool:
    return any(letter in "aeiouy" for letter in unaccented(word, "en"))


def _outweighs(word: str, language: Language) -> bool:
    return zipf_frequency(word, language) > zipf_frequency(word.replace("ñ", "n"), language)


def _write(name: str, lines: Iterable[str]) -> None:
    write_atomically(DATA / name, gzip.compress("\n".join(sorted(lines)).encode(), mtime=0))
