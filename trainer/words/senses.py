"""What each word of a teacher's list means.

Her translation is binding. Without one, her article and her note decide, then the rest of the list, then the
picture. A word that fits no sense gets none.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.i18n import LANGUAGES, Language
from trainer.words import wordnet
from trainer.words.concepts import Concept, theme_name
from trainer.words.grammar import article_fits
from trainer.words.lists.entries import Entry
from trainer.words.loading import load_lexicon
from trainer.words.other_languages import is_written_in, language_of
from trainer.words.spelling import fold, one_edit_apart, unaccented, without_article, words_of
from trainer.words.tables import in_dictionary
from trainer.words.word_classes import ClassWord, WordClass, class_words, labelled_class

_ALTERNATIVES = re.compile(r"[,;/]| (?:or|ou|o) ")
_ASIDE = re.compile(r"[(\[]([^)\]]*)[)\]]")
# The list has spoken when one meaning has this many votes, and twice as many as any other.
_CLEAR_VOTE = 1.5
_SHORTEST_CLUE = 4
# A gloss of this many words describes the word, and is no name to check it against.
_DESCRIPTION = 4


Meaning = Concept | ClassWord


class Sense(NamedTuple):
    # None for a word that stays as the teacher wrote it.
    meaning: Meaning | None
    # What it might just as well mean.
    rivals: tuple[Meaning, ...] = ()


@dataclass
class _Options:
    meanings: list[Meaning]
    # Those that a reader would think of with no context. "Bear" is also a teddy, but only among toys.
    usual: list[Meaning]
    # Those that only her word for it, or her choice, would make its meaning.
    unproven: Sequence[Meaning] = ()
    # Those whose name the word is only a piece of.
    shortened: Sequence[Meaning] = ()


def choose_senses(
    entries: Sequence[Entry],
    language: Language,
    translated_to: Language | None = None,
    *,
    foreign: bool = False,
    beside: Iterable[str] = (),
    shown: Callable[[str], bool] = lambda _: False,
) -> list[Sense]:
    """One for each entry.

    `foreign` words are in a language that the lexicon lacks, and their translations in `language`. `beside`
    has the theme or class of each word that the lesson has already. `shown` tells a pictured concept.
    """
    if foreign:
        with_articles = 2 * sum(bool(entry.article) for entry in entries) > len(entries)
        options = [_through_translation(entry, language, with_articles) for entry in entries]
    else:
        tongues = _translation_languages(entries, language, translated_to)
        options = [_options(entry, language, tongues) for entry in entries]
        _tell_repeats_apart(entries, options, language)
    votes: defaultdict[str, float] = defaultdict(float, Counter(beside))
    for topics in (set(map(topic, each.usual)) for each in options):
        for name in topics:
            votes[name] += 1 / len(topics)
    return [_chosen(each, votes, shown) for each in options]


def topic(meaning: Meaning) -> str:
    return meaning.theme if isinstance(meaning, Concept) else meaning.word_class


def translates(translation: str, concept: Concept, languages: Iterable[Language] = LANGUAGES) -> bool:
    return any(_agreement(concept, translation, language) for language in languages)


def _translation_languages(
    entries: Sequence[Entry], language: Language, given: Language | None
) -> list[Language]:
    """Those that the translations may be in. None for a third language, which cannot be checked."""
    others = sorted((other for other in LANGUAGES if other != language), key=lambda other: other != given)
    texts = [_alternatives(entry.translation)[0] for entry in entries if entry.translation]
    # A class with one language glosses a word with another of the same.
    found = language_of(texts, [*others, language])
    return [found] if found == language else others if found else []


def _options(entry: Entry, language: Language, tongues: list[Language]) -> _Options:
    nouns = list(load_lexicon().lookup(entry.word, language))
    others = class_words(entry.word, language)
    label = labelled_class(entry.note)
    if entry.article or label is WordClass.NOUN:
        # "Le bleu" and "el rojo" are still colours.
        others = [other._replace(seldom=True) for other in others if other.swatch]
        nouns = [noun for noun in nouns if _takes(entry, noun, language)] or nouns
    elif label:
        return _only([other for other in others if other.word_class is label] or [ClassWord(label)])
    options = _ranked(entry.word, nouns, others, language)
    if entry.translation and tongues:
        return _held_to(entry, options, language, tongues)
    options = _noted(options, entry.note, language)
    stretched = [
        m for m in options.meanings if isinstance(m, Concept) and _is_stretched(entry.word, m, language)
    ]
    if entry.note and not options.meanings[1:] and len(nouns) > 1:
        return options
    shortened = [noun for noun in nouns if {*words_of(entry.word)} < {*words_of(noun.word(language))}]
    fair = [meaning for meaning in options.meanings if meaning not in stretched]
    # "Chicken" among dishes is the roast one, though.
    shortened = [noun for noun in shortened if (noun.theme, nouns[0].theme) != ("food", "animals")]
    return _Options(fair, [m for m in options.usual if m in fair] or fair[:1], stretched, shortened)


def _is_stretched(word: str, concept: Concept, language: Language) -> bool:
    """A game lets "homework" pass for a test and "evening" for a sunset, but that is not what they mean."""
    named = load_lexicon().named(words_of(word), language)
    name = next((name for found, name in named if found == concept), None)
    if language != "en" or name is None or name.main or name.region or name == concept.name():
        return False
    senses = list(filter(None, map(wordnet.synset, wordnet.senses(name.text))))
    if not senses or concept.word().endswith(name.text):  # a blackboard is a board
        return False
    own, visible = wordnet.synset(concept.id), senses[0].field in wordnet.VISIBLE_FIELDS
    if own is None:
        return not visible
    near = [sense for sense in senses if {sense.id, *sense.hypernyms} & {own.id} or sense.id in own.hypernyms]
    return not near or not (visible or near[0] is senses[0])


def _ranked(word: str, nouns: list[Concept], others: list[ClassWord], language: Language) -> _Options:
    often = [other for other in others if not other.seldom]
    if often:  # the white of an egg and a "bleu" on the knee need her article or her translation
        closed = any(other.word_class not in (WordClass.VERB, WordClass.ADJECTIVE) for other in often)
        nouns = [noun for noun in nouns if _is_first_name(word, noun, language) and not noun.part_only]
        nouns = [] if closed and language != "en" else nouns
    usual: list[Meaning] = [*often, *nouns[:1]]
    usual += [noun for noun in nouns[1:] if _is_first_name(word, noun, language) and not noun.part_only]
    if nouns and not any(_is_usual_name(word, noun, language) for noun in nouns):
        usual += nouns  # "board" is short for each of them
    usual += [other for other in others if other.seldom and (other.swatch or not usual)]
    return _Options(list(dict.fromkeys([*usual, *nouns, *others])), usual)


def _is_usual_name(word: str, concept: Concept, language: Language) -> bool:
    named = load_lexicon().named(words_of(word), language)
    return _is_first_name(word, concept, language) or any(n.main for c, n in named if c == concept)


def _is_first_name(word: str, concept: Concept, language: Language) -> bool:
    name = concept.name(language)
    return fold(word, language) in (fold(form, language) for form in (name.text, name.plural or name.text))


def _takes(entry: Entry, concept: Concept, language: Language) -> bool:
    named = load_lexicon().named(words_of(entry.word), language)
    return any(article_fits(entry.article, name, language) for found, name in named if found == concept)


def _held_to(entry: Entry, options: _Options, language: Language, tongues: list[Language]) -> _Options:
    texts = _alternatives(entry.translation)
    meant = [known for tongue in tongues for text in texts for known in class_words(text, tongue)]
    others = [other for other in options.meanings if isinstance(other, ClassWord)]
    same = [other for other in others if any(other.forms == known.forms for known in meant)]
    same = same or [o for o in others if any(o.word_class is k.word_class and not o.swatch for k in meant)]
    scores = {
        noun: max(_agreement(noun, entry.translation, tongue) for tongue in tongues)
        for noun in load_lexicon().lookup(entry.word, language)
    }
    best = max(scores.values(), default=0)
    nouns = [noun for noun, score in scores.items() if score and score == best]
    if nouns and (entry.article or any(_has_article(texts[0], tongue) for tongue in tongues)):
        same = []
    if agreed := [m for m in dict.fromkeys([*options.meanings, *nouns]) if m in same or m in nouns]:
        narrowed = _Options(agreed, [m for m in agreed if m in options.usual] or agreed[:1])
        aside = " ".join(_ASIDE.findall(entry.translation))
        return _noted(_noted(narrowed, aside, tongues[0]), entry.note, language)
    if len(words_of(texts[0])) >= _DESCRIPTION and not meant:
        described = _noted(options, entry.translation, tongues[0])
        if len(set(map(topic, described.meanings))) == 1:
            return described
    if not entry.article and (sure := [known for known in meant if not (known.seldom and scores)]):
        # Her translation tells the class and the colour, though the word is new to us.
        return _only([sure[0]._replace(forms=())])
    return _Options([], [])


def _agreement(concept: Concept, translation: str, language: Language) -> int:
    """3 for a name of the concept, 2 for a rare or misspelt one, 1 for a wider or a narrower word, else 0."""
    lexicon, best = load_lexicon(), 0
    names = [name.text for name in (*concept.names.get(language, ()), *concept.rare_names.get(language, ()))]
    if language == "en" and (synset := wordnet.synset(concept.id)):
        names += synset.english
    folded = {fold(name, language) for name in names}
    for text in _alternatives(translation):
        found = lexicon.lookup(text, language)
        typed = fold(" ".join(without_article(words_of(text), language)), language)
        if concept in found or typed in folded:
            return 3 if concept in found else 2
        slip = not (found or is_written_in(text, language)) and len(typed) > _SHORTEST_CLUE
        if slip and any(one_edit_apart(typed, name) for name in folded):
            return 2
        for other in found or _head_of(text, language):
            best = best or int(other == concept or other.id in concept.kinds or concept.id in other.kinds)
    return best


def _head_of(phrase: str, language: Language) -> tuple[Concept, ...]:
    """The hat of "woolly hat". A river bank is no bank, so the other words may not name things."""
    lexicon, words = load_lexicon(), without_article(words_of(phrase), language)
    if not words[1:] or words[0] == "to" or in_dictionary(unaccented(" ".join(words), language), language):
        return ()
    head, rest = (words[-1], words[:-1]) if language == "en" else (words[0], words[1:])
    described = all(class_words(word, language) or not lexicon.lookup(word, language) for word in rest)
    return lexicon.lookup(head, language) if described else ()


def _through_translation(entry: Entry, language: Language, with_articles: bool) -> _Options:
    texts = _alternatives(entry.translation)
    found = [load_lexicon().lookup(text, language) for text in texts]
    nouns = [noun for noun in found[0] if all(noun in more for more in found if more)] or list(found[0])
    others = [] if entry.article else class_words(texts[0], language)
    if others and with_articles:  # her nouns have articles, and this word has none
        return _only(others)
    aside = " ".join([*_ASIDE.findall(entry.translation), entry.note]).strip()
    if (label := labelled_class(aside)) and label is not WordClass.NOUN:
        return _only([other for other in others if other.word_class is label] or [ClassWord(label)])
    return _noted(_ranked(texts[0], nouns, others, language), aside, language)


def _noted(options: _Options, note: str, language: Language) -> _Options:
    """A note such as "mouse (computer)" picks among the meanings; "watch (TV)" speaks against the noun."""
    if not note or not options.meanings[1:]:
        return options
    scores = {meaning: _support(note, meaning, language) for meaning in options.meanings}
    if best := max(scores.values()):
        return _only([meaning for meaning, score in scores.items() if score == best][:1])
    others = [meaning for meaning in options.meanings if isinstance(meaning, ClassWord)]
    return _only(others) if others and load_lexicon().lookup(note, language) else options


def _support(note: str, meaning: Meaning, language: Language) -> int:
    if isinstance(meaning, ClassWord):
        return 3 * any(known.forms == meaning.forms for known in class_words(note, language))
    lexicon = load_lexicon()
    clues = [word for word in words_of(note) if len(word) >= _SHORTEST_CLUE]
    named = [found for text in (note, *clues) for found in lexicon.lookup(text, language)[:1]]
    described = words_of(f"{theme_name(meaning.theme, language)} {meaning.definition}")
    described += [word for name in meaning.names.get(language, ()) for word in words_of(name.text)]
    related = any(other.id in (meaning.id, *meaning.kinds) for other in named)
    mentioned = any(word.startswith(clue) for clue in clues for word in described)
    return 2 * related + 2 * mentioned + any(other.theme == meaning.theme for other in named)


def _tell_repeats_apart(entries: Sequence[Entry], options: list[_Options], language: Language) -> None:
    """Beside plain "floor", "floor (first, second)" is another meaning, though the lexicon has only one."""
    plain = {entry.word.casefold() for entry in entries if not (entry.note or entry.translation)}
    for entry, each in zip(entries, options, strict=True):
        if entry.note and not entry.translation and entry.word.casefold() in plain and not each.meanings[1:]:
            same = [meaning for meaning in each.meanings if meaning in load_lexicon().lookup(entry.word)[:1]]
            if same and not labelled_class(entry.note) and _support(entry.note, same[0], language) < 2:
                each.meanings, each.usual = [], []


def _chosen(options: _Options, votes: defaultdict[str, float], shown: Callable[[str], bool]) -> Sense:
    if not options.meanings[1:]:
        return Sense(options.meanings[0]) if options.meanings else Sense(None, tuple(options.unproven))
    usual_topics = set(map(topic, options.usual))

    def backing(name: str) -> float:
        # A word does not vote for itself.
        return votes[name] - (name in usual_topics) / max(1, len(usual_topics))

    topics = sorted(dict.fromkeys(map(topic, options.meanings)), key=backing, reverse=True)
    lead, second = backing(topics[0]), max(map(backing, topics[1:]), default=0)
    left = options.usual
    if lead >= max(_CLEAR_VOTE, 2 * second):
        backed = [meaning for meaning in options.meanings if topic(meaning) == topics[0]]
        among_usual = [meaning for meaning in backed if meaning in options.usual]
        # An unusual meaning needs much of the list behind it.
        if among_usual:
            left = among_usual
        elif 3 * lead >= sum(votes.values()):
            # No list of things at home makes "screen" a folding one, but it does raise the doubt.
            left = [*left, backed[0]] if backed[0] in options.shortened else backed[:1]
    best = left[0]
    if isinstance(best, Concept):
        # The picture settles only what is flagged, or makes no difference. A motorbike does not take "bike".
        open_to = [m for m in left if _differ(m, best)] + [m for m in options.usual if _same_word(m, best)]
        best = next((m for m in (best, *open_to) if isinstance(m, Concept) and shown(m.id)), best)
    if 3 * lead < sum(votes.values()):  # too little of the list is behind it to pass over the first sense
        left = list(dict.fromkeys([*left, *options.usual[:1]]))
    return Sense(best, tuple(meaning for meaning in left if _differ(meaning, best)))


def _differ(one: Meaning, other: Meaning) -> bool:
    """An egg to eat and an egg in a nest are no doubt: every language has one word for both."""
    topics = {topic(one), topic(other)}
    return len(topics) > 1 and not ("food" in topics and _same_word(one, other))


def _same_word(one: Meaning, other: Meaning) -> bool:
    both_nouns = isinstance(one, Concept) and isinstance(other, Concept)
    return both_nouns and all(one.word(language) == other.word(language) for language in LANGUAGES)


def _only(meanings: Sequence[Meaning]) -> _Options:
    return _Options(list(meanings[:1]), list(meanings[:1]))


def _alternatives(translation: str) -> list[str]:
    texts = [text.strip() for text in _ALTERNATIVES.split(_ASIDE.sub(" ", translation))]
    return [text for text in texts if text] or [""]


def _has_article(text: str, language: Language) -> bool:
    return without_article(words_of(text), language) != words_of(text)
