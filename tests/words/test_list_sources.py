"""Lists as other programs save them, and as dictionaries and exam boards write them."""

import io
import json
from pathlib import Path

import docx
import pytest
from anki.collection import Collection

from tests.words.test_word_list import workbook
from trainer.words import Layout, WordListError, parse_word_list, read_word_list

LISTS = Path(__file__).parents[1] / "fixtures" / "lists"
AS_SAVED = json.loads((LISTS / "as-saved" / "expected.json").read_text(encoding="utf-8"))
CARDS = [("la vache", "cow"), ("le cheval", "horse"), ("la poule", "hen"), ("le mouton", "sheep")]
FARM = [("vache", "cow"), ("cheval", "horse"), ("poule", "hen"), ("mouton", "sheep")]


def pairs(entries):
    return [(entry.word, entry.translation) for entry in entries]


def read(text, **layout):
    return parse_word_list(text, layout=Layout(**layout))


@pytest.mark.parametrize("name", AS_SAVED)
def test_lists_as_other_tools_saved_them(name):
    entries, expected = read_word_list(LISTS / "as-saved" / name), AS_SAVED[name]
    assert [entry.word for entry in entries] == expected["words"]
    # The further line of a definition is kept as a note.
    further = [entry.note if expected.get("or_warning") else "" for entry in entries]
    read = [f"{entry.translation} {note}".strip() for entry, note in zip(entries, further, strict=True)]
    assert read == expected["translations"]
    assert entries.ambiguous == expected.get("or_warning", False)


@pytest.fixture(scope="module")
def collection(tmp_path_factory):
    made = Collection(str(tmp_path_factory.mktemp("anki") / "collection.anki2"))
    for kind, front, back in [
        ("Basic", "<b>la v</b>ache", "cow<style>b { color: red }</style>"),
        ("Basic", "le cheval&nbsp;", '<span style="color: red;">horse</span><br>\n'),
        ("Basic", "la poule[sound:poule.mp3]", '<div>hen</div><img src="hen.png">'),
        ("Cloze", "{{c1::le mouton::animal}}", "sheep"),
    ]:
        note = made.new_note(made.models.by_name(kind))
        note.fields, note.tags = [front, back], ["farm", "week::3"]
        made.add_note(note, 1)
    yield made
    made.close()


@pytest.mark.parametrize("html", [True, False])
@pytest.mark.parametrize("columns", ["", "tags", "deck", "guid tags", "guid notetype deck tags"])
def test_every_option_of_ankis_own_export_gives_the_same_cards(collection, tmp_path, html, columns):
    options = {f"with_{name}": name in columns for name in ("guid", "notetype", "deck", "tags")}
    collection.export_note_csv(out_path=str(tmp_path / "notes.txt"), limit=None, with_html=html, **options)
    entries = read_word_list(tmp_path / "notes.txt")
    assert pairs(entries) == FARM
    assert (entries.warnings, entries.skipped, [entry.note for entry in entries]) == ([], [], [""] * 4)


@pytest.mark.parametrize(
    ("header", "card"),
    [
        ("#separator:Semicolon\n#html:false\n", "{0};{1}"),
        ("#separator:Pipe\n#deck:French::Farm\n#notetype:Basic\n#tags:farm\n", "{0}|{1}"),
        ("#separator::\n", "{0}:{1}"),
        ("#separator:Space\n", '"{0}" {1}'),
        ("#separator:comma\n#columns:Back,Audio,Front\n", "{1},[sound:a.mp3],{0}"),
        (
            "#separator:tab\n#columns:Id\tMot\tSens\tTags\n#guid column:1\n#tags column:4\n",
            "x#1\t{0}\t{1}\tfarm",
        ),
        ("#separator:tab\t\n#html:true\t\n", "<i>{0}</i>\t{1}"),
        ("#separator:tab\n#html:true\n", "<i>{0}</i>,{1}"),
        ("", "<div>{0}</div>\t{1}&nbsp;"),
    ],
)
def test_an_anki_header_says_how_to_read_the_cards(header, card):
    assert pairs(read(header + "\n".join(card.format(*each) for each in CARDS))) == FARM


def test_angle_brackets_stay_text_where_there_is_no_html():
    assert pairs(read("#html:false\nle gras\t<b>bold</b>")) == [("gras", "<b>bold</b>")]
    assert pairs(read("plus petit = a <b & c")) == [("plus petit", "a <b & c")]


@pytest.mark.parametrize("inside", ["\t", ",", " - ", "-", "=", ":", "::", "##", " @ ", "|"])
@pytest.mark.parametrize("between", ["\n", "\n\n", ";", ";\n", "//", "\\n", "$$$"])
@pytest.mark.parametrize("closed", [True, False])
def test_every_pair_of_quizlets_separators_gives_the_same_cards(inside, between, closed):
    assert pairs(read(between.join(map(inside.join, CARDS)) + between * closed)) == FARM


def test_a_card_keeps_its_further_lines_and_its_own_punctuation():
    entries = read("la vache\tcow, heifer\ngives milk;le cheval\thorse;la poule\then;")
    assert [(entry.translation, entry.note) for entry in entries] == [
        ("cow, heifer", "gives milk"),
        ("horse", ""),
        ("hen", ""),
    ]
    assert pairs(read("chat\tcat; tom\nchien\tdog; hound\nvache\tcow; ox"))[1] == ("chien", "dog; hound")


@pytest.mark.parametrize("separator", ["\t", ",", " - ", "##"])
def test_a_further_line_is_known_by_its_language(separator):
    entries = read(
        "la vache|cow\nle cheval|horse\nla poule|hen\nfemale\nle mouton|sheep".replace("|", separator)
    )
    assert (pairs(entries), entries[2].note) == (FARM, "female")
    assert "Row 4 (female)" in entries.warnings[0]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("vache n.f. cow\nchat n.m. cat", FARM[0]),
        ("la vache (cow)\nle chat (cat)", FARM[0]),
        ("la vache,cow;le cheval,horse", FARM[0]),
        ("deux = 2\ntrois = 3", ("deux", "2")),
        ("floor (ground, first)\ndoor", ("floor", "")),
        ("question\nanswer\npen", ("question", "")),
        ("Chinese\nItalian\nGerman", ("Chinese", "")),
    ],
)
def test_short_typed_lists_keep_their_first_word(text, first):
    assert pairs(read(text))[0] == first


def test_a_word_with_no_translation_is_no_further_line():
    entries = read("la vache\tcow\nle quokka\nla poule\then\npomme de terre\nen retard\t\nle chat\tcat")
    assert [entry.word for entry in entries] == [
        "vache",
        "quokka",
        "poule",
        "pomme de terre",
        "en retard",
        "chat",
    ]
    assert entries.warnings == []


@pytest.mark.parametrize(
    ("written", "forms"),
    [
        ("vache la", ["la vache"]),
        ("vache, la", ["la vache"]),
        ("vache (nf)", ["vache f"]),
        ("vache {f}", ["vache f"]),
        ("vache f", ["vache f"]),
        ("année l' (f)", ["l' année f"]),
        ("an l' (m)", ["l' an m"]),
        ("blanc(he)", ["blanc", "blanche"]),
        ("take a photo / picture", ["take a photo / picture"]),
        ("l'eau (f)", ["l' eau f"]),
        ("cheveux les (m)", ["les cheveux m"]),
        ("les médias (mpl) sociaux", ["les médias sociaux m"]),
        ("salle (f) de bains", ["salle de bains f"]),
        ("pomme de terre la", ["la pomme de terre"]),
        ("eau (minérale) l’ (f)", ["l’ eau f"]),
        ("hors d’œuvre le (m)", ["le hors d’œuvre m"]),
        ("partenaire le/la", ["le/la partenaire"]),
        ("agua, el (f)", ["el agua f"]),
        ("der Kühlschrank", ["der Kühlschrank"]),
        ("Kühlschrank, der", ["der Kühlschrank"]),
        ("der Hund, -e", ["der Hund", "Hunde"]),
        ("le frigo / le réfrigérateur", ["le frigo", "le réfrigérateur"]),
        ("le frigo ou le réfrigérateur", ["le frigo", "le réfrigérateur"]),
        ("le fermier, la fermière", ["le fermier", "la fermière"]),
        ("copain le/copine la", ["le copain", "la copine"]),
        ("le/la chanteur(-euse)", ["le chanteur", "la chanteuse"]),
        ("un(e) ami(e)", ["un ami", "une amie"]),
        ("acteur, -trice", ["acteur", "actrice"]),
        ("étudiant·e", ["étudiant", "étudiante"]),
        ("el/la niño/a", ["el niño", "la niña"]),
        ("le cheval (pl. chevaux)", ["le cheval", "chevaux"]),
        ("beau/belle/bel", ["beau", "belle", "bel"]),
        ("sofa/couch", ["sofa", "couch"]),
        ("désolé (e)", ["désolé", "désolée"]),
        ("s’il te/vous plaît", ["s’il te/vous plaît"]),
        ("oui, merci", ["oui, merci"]),
        ("vitamin A", ["vitamin A"]),
        ("(se) laver", ["(se) laver"]),
        ("ne...jamais", ["ne...jamais"]),
        ("vingt et un", ["vingt et un"]),
        ("treinta y una", ["treinta y una"]),
        ("100 mètres", ["100 mètres"]),
        ("il pleut", ["il pleut"]),
    ],
)
@pytest.mark.parametrize("separator", ["\t", " = "])
def test_articles_genders_and_other_forms_are_taken_apart(written, forms, separator):
    entry = read("\n".join(map(separator.join, [*CARDS[:2], (written, "thing"), *CARDS[2:]])))[2]
    found = [" ".join(filter(None, (f.article, f.word, f.gender))) for f in (entry, *entry.alternatives)]
    assert (found, entry.translation) == (forms, "thing")


@pytest.mark.parametrize("separator", [" / ", "/", ", "])
def test_a_list_of_nothing_but_alternatives_has_no_translations(separator):
    forms = [("le fermier", "la fermière"), ("le frigo", "le réfrigérateur"), ("le vélo", "la bicyclette")]
    entries = read("\n".join(map(separator.join, forms)))
    assert [(entry.word, entry.translation, entry.alternatives[0].word) for entry in entries] == [
        ("fermier", "", "fermière"),
        ("frigo", "", "réfrigérateur"),
        ("vélo", "", "bicyclette"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Mot;Genre;Féminin;Anglais\nacteur;m;-trice;actor",
        "acteur\tnm\t-trice\tactor\nvendeur\tnm\t-euse\tseller",
    ],
)
def test_genders_and_forms_may_have_columns_of_their_own(text):
    entry = read(text)[0]
    assert (entry.word, entry.gender, entry.translation) == ("acteur", "m", "actor")
    assert [form.word for form in entry.alternatives] == ["actrice"]


@pytest.mark.parametrize(
    "bullet",
    [
        "•\t",
        "·      ",
        "o\t",
        "o ",
        "o\xa0\xa0\xa0 ",
        "§\t",
        "Ø\t",
        "ü\t",
        "v\t",
        "\uf0a7\t",
        "\uf0d8 ",
        "► ",
        "1.\t",
        "a)\t",
    ],
)
@pytest.mark.parametrize("separator", ["\t", " – ", " = ", ", "])
def test_bullets_pasted_from_word_are_no_column_and_no_word(bullet, separator):
    assert pairs(read("\n".join(bullet + separator.join(card) for card in CARDS))) == FARM


def test_portuguese_articles_are_no_bullets():
    entries = read("o gato = cat\na vaca = cow\no cavalo = horse\no cão = dog\na maçã = apple")
    assert [(entry.article, entry.word) for entry in entries][:2] == [("o", "gato"), ("a", "vaca")]


@pytest.mark.parametrize(
    "header",
    [
        "Source,Target",
        "Question,Answer",
        "Recto,Verso",
        "Französisch,Englisch",
        "Wort,Übersetzung",
        "Słowo,Znaczenie",
        "sanat,käännös",
        "L2,L1",
        "Mot,Mon idée",
        "Français,Suomi",
        "Ranska,English",
        "单词,翻译",
    ],
)
def test_a_header_in_any_words_is_no_entry(header):
    entries = read("\n".join([header, *map(",".join, CARDS)]))
    assert (pairs(entries), [row.row for row in entries.skipped]) == (FARM, [1])


@pytest.mark.parametrize(
    "first",
    [
        "courir,to run",
        "Noël,Christmas",
        "la question,question",
        "allemand,German",
        "Lundi,Monday",
        "la réponse,answer",
    ],
)
def test_a_first_word_is_no_header(first):
    assert len(read("\n".join([first, *map(",".join, CARDS)]))) == 5


def test_a_third_language_may_be_the_one_taught():
    entries = read("Deutsch;English\nder Hund;dog\ndie Hand;hand\ndas Pferd;horse")
    assert (pairs(entries)[0], entries.language, entries.warnings) == (("Hund", "dog"), None, [])
    assert pairs(read("Word,Category\ncat,animals")) == [("cat", "")]


@pytest.mark.parametrize("title", ["", "Vocab 5.2\n\n", "Farm animals\n"])
@pytest.mark.parametrize(("inside", "between"), [("\n", "\n"), ("\n", "\n\n"), ("\n\n", "\n\n")])
@pytest.mark.parametrize(
    "lines",
    [
        FARM,
        [
            ("ainsi", "so, therefore"),
            ("courir", "to run"),
            ("table", "table"),
            ("souvent", "often"),
            ("hier", "yesterday"),
        ],
        [("cow", "корова"), ("horse", "лошадь"), ("sheep", "овца")],
        [("Kühlschrank", "fridge"), ("Löffel", "spoon"), ("Gabel", "fork"), ("Tisch", "table")],
    ],
)
def test_alternating_lines_are_paired_with_a_warning(title, inside, between, lines):
    entries = read(title + between.join(map(inside.join, lines)))
    assert pairs(entries)[-len(lines) :] == lines
    assert entries.ambiguous and "in pairs" in entries.warnings[0]


def test_a_missing_line_does_not_shift_the_pairs_below():
    entries = read("la vache\nthe cow\nle cheval\nthe horse\nla chèvre\nla poule\nthe hen\nle chien\nthe dog")
    assert pairs(entries)[2:4] == [("chèvre", ""), ("poule", "the hen")]
    assert entries.warnings[1].endswith("around them: 5.")


@pytest.mark.parametrize("name", ["farm.ods", "farm.xls"])
def test_other_workbooks_are_read(name):
    entries = read_word_list(LISTS / name)
    assert [(e.row, e.word, e.translation) for e in entries] == [
        (4, *FARM[0]),
        (5, "âne", "donkey"),
        (6, *FARM[1]),
    ]


@pytest.mark.parametrize("name", ["farm.ods", "farm.xls"])
def test_a_cut_off_workbook_is_refused(name):
    with pytest.raises(WordListError, match="damaged"):
        parse_word_list((LISTS / name).read_bytes()[:1200])


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def add_table(document, rows):
    table = document.add_table(len(rows), 2)
    for row, texts in zip(table.rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    return table


def test_the_tables_of_a_word_document_are_one_list():
    document = docx.Document()
    document.add_paragraph("Learn these by Friday")
    add_table(document, [("French", "English"), *CARDS[:2]])
    document.add_paragraph("Birds")
    cells = add_table(document, [("French", "English"), ("Wool", ""), *CARDS[2:]]).rows[1].cells
    cells[0].merge(cells[1])
    entries = read(saved(document))
    assert pairs(entries) == FARM
    assert [row.text for row in entries.skipped if "English" not in row.text] == [
        "Learn these by Friday",
        "Birds",
        "Wool",
    ]


def test_a_word_document_may_hold_its_list_in_paragraphs_or_in_two_cells():
    listed, beside = docx.Document(), docx.Document()
    listed.add_heading("Pig")
    for card in CARDS:
        listed.add_paragraph(" – ".join(card), "List Bullet")
    add_table(beside, [["\n".join(column) for column in zip(*CARDS, strict=True)]])
    assert pairs(read(saved(listed))) == pairs(read(saved(beside))) == FARM


@pytest.mark.parametrize(
    ("text", "layout", "expected"),
    [
        ("cat,dog\ncow,pig", {"columns": ["word", "translation"]}, [("cat", "dog"), ("cow", "pig")]),
        ("1;cow;x;la vache", {"columns": ["ignore", "translation", "ignore", "word"]}, FARM[:1]),
        ("a1,vache,cow,cheval,horse", {"columns": ["ignore", *["word", "translation"] * 2]}, FARM[:2]),
        ("oui, merci\nchat = cat", {"separator": ""}, [("oui, merci", ""), ("chat = cat", "")]),
        ("oui, merci – yes: thanks", {"separator": " - "}, [("oui, merci", "yes: thanks")]),
        ("zorb\nblip\nflurb\nquop", {"separator": "\n"}, [("zorb", "blip"), ("flurb", "quop")]),
        ("vache is cow AND cheval is horse", {"separator": " is ", "row_separator": "AND"}, FARM[:2]),
        ("mot,word\nvache,cow", {"header": False}, [("mot", "word"), FARM[0]]),
        ("chat,cat\nvache,cow", {"header": True}, FARM[:1]),
    ],
)
def test_the_teachers_layout_is_obeyed_without_a_doubt(text, layout, expected):
    entries = read(text, **layout)
    assert (pairs(entries), entries.ambiguous) == (expected, False)


@pytest.mark.parametrize(
    "text",
    [
        "vache,farm,cow\ncheval,farm,horse",
        "cat,dog\ncow,pig",
        "Mot,Aaa,Bbb\nvache,cow,vaca",
        "Lundi,Monday\nvache,cow\ncheval,horse",
    ],
)
def test_a_guess_is_owned_up_to_and_the_layout_shown_settles_it(text):
    guessed = read(text)
    settled = parse_word_list(text, layout=guessed.layout)
    assert (guessed.ambiguous, settled.ambiguous) == (True, False)
    assert settled == guessed and len(guessed.samples) == len(guessed.layout.columns)


def test_a_layout_needs_real_columns_and_one_of_words():
    with pytest.raises(WordListError, match="cannot be 'verb'"):
        Layout(columns=["verb"])
    with pytest.raises(WordListError, match="No column holds the words"):
        read("vache,cow", columns=["note", "translation"])


def test_a_separator_splits_the_only_column_of_a_workbook_and_leaves_real_columns_alone():
    assert pairs(read(workbook(List=[["vache is cow"], ["cheval is horse"]]), separator=" is ")) == FARM[:2]
    assert pairs(read(workbook(List=FARM), separator="\n")) == FARM
