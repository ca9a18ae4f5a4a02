import io
import json
import re
import shutil
import subprocess
import zipfile
from dataclasses import replace
from os import environ
from xml.etree import ElementTree

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.homework_steps import PHONE, Pupil, press, serious_faults
from tests.browser.studio_steps import downloaded, drop, step
from tests.lessons.homework.pupils import data_of
from tests.lessons.samples import room_image, room_key, room_lesson, saved, thing
from trainer.documents.bundling import bundle
from trainer.files import bundled
from trainer.key import AnswerKey
from trainer.lessons import HomeworkOptions, LessonPicture, export_lesson, make_lesson
from trainer.lessons.answers import Strictness, answers_for, mark
from trainer.lessons.homework.codes import find_codes
from trainer.lessons.homework.options import MOST_WORDS
from trainer.store import lessons
from trainer.words import Entry

SCORM_AGAIN = "scorm-again@3.4.3"
CAT, APPLE, EGG, SOFA = "le chat", "la pomme", "l'œuf", "le canapé"


def french():
    """The model saw the cat and the apple, so those are all that the AI can write."""
    key = room_key().replace(seen=(thing("cat"), thing("apple")))
    return room_lesson("fr", key, entries=["chat", "pomme", "œuf", "canapé"], translation_language="en")


def opened(page, folder, lesson=None, **options):
    file = folder / "homework.html"
    file.write_bytes(export_lesson(lesson or french(), "html", homework=HomeworkOptions(**options)))
    page.goto(file.as_uri())
    return Pupil(page)


def lists_of(page):
    return [column.inner_text().split() for column in page.locator(".lists section").all()]


def test_from_the_studio_to_three_offline_phones_and_back_to_the_class_grid(app, page, new_page, tmp_path):
    lesson = lessons.add(french())
    app.open(page, f"studio?lesson={lesson.id}&step=print")
    for option in ("Expert", "Articles count", "Accents count"):
        page.get_by_text(option, exact=True).click()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    name, homework = downloaded(page, "Download the homework")
    (file := tmp_path / name).write_bytes(homework)
    requests, faults = [], {}

    def pupil(name, *, checked=False, **options):
        phone = new_page(**PHONE, **options)
        phone.on("request", lambda request: requests.append(request.url))
        phone.goto(file.as_uri())

        def look(screen):
            assert phone.evaluate("document.documentElement.scrollWidth") <= 390, screen
            if checked and (found := serious_faults(phone)):
                faults[name, screen] = found

        one = Pupil(phone, look)
        one.sign_in(name)
        return one

    lea = pupil("Léa", checked=True)
    lea.explore()
    heard = lea.find({EGG: CAT})
    assert len(heard) == 5 and heard[-1] == (EGG, "Bravo\xa0!")
    assert (EGG, "Ça, c’est «\xa0le chat\xa0». Regarde ici\xa0:") in heard
    assert len(lea.choose({EGG: SOFA})) == 5
    heard = lea.type({SOFA: "le canape", APPLE: "le pomme"})
    assert (SOFA, "Presque\xa0: attention aux accents.") in heard
    assert (APPLE, "Presque\xa0: ce n’est pas le bon article.") in heard
    press(lea.page, "Chasse aux mots")
    press(lea.page, "Lancer le chrono")
    for word in ("un chat", "les chats", "le tigre", "l’oeuf"):
        lea.write(word)
    lea.look("hunt")
    press(lea.page, "J’ai fini")
    own, ai = lists_of(lea.page)
    assert " ".join(own) == "Léa 4 points le chat 1 l'œuf 3 le tigre 0"
    assert " ".join(ai) in ("IA 4 points le chat 1 la pomme 3", "IA 4 points la pomme 3 le chat 1")
    lea.look("hunt's results")
    press(lea.page, "Continuer")
    leas = lea.hand_in()

    tom = pupil("<b>Tom</b>", checked=True, color_scheme="dark")
    tom.type({CAT: "le chien", APPLE: "la poire", EGG: "œuf", SOFA: "le lit"})
    toms = tom.hand_in()
    zoe = pupil("=Zoé")
    zoe.choose()
    zoe.hand_in()
    zoes = downloaded(zoe.page, "Enregistrer un fichier")
    assert faults == {}
    assert {url for url in requests if not url.startswith(("data:", "blob:"))} == {file.as_uri()}

    lessons.update(lesson.id, lambda kept: replace(kept, words=kept.words[::-1]))
    step(page, "Class")
    page.get_by_label("Pupils’ codes").fill(
        f"Bonjour,\n{leas}\nmerci\n{toms}\n> {leas}\nSam: {toms[-60:-8]}."
    )
    press(page, "Add the results")
    expect(page.get_by_text("2 results added: Léa, <b>Tom</b>.")).to_be_visible()
    expect(page.get_by_text("counted once: Léa")).to_be_visible()
    expect(page.get_by_text("line 6: the code “Sam:")).to_be_visible()
    drop(page, "homework-files", *zoes)
    rows = page.locator(".ws-class tr")
    expect(rows).to_have_count(5)
    assert [row.locator("th, td").all_inner_texts() for row in rows.all()] == [
        ["Pupil", "Words, out of 100", "Activities done", SOFA, EGG, APPLE, CAT],
        ["<b>Tom</b>", "12", "1/5", "✗", "≈", "✗", "✗"],
        ["Léa", "50", "5/5", "≈", "✗", "≈", "✓"],
        ["=Zoé", "100", "1/5", "✓", "✓", "✓", "✓"],
        ["Whole class", "", "", "50", "50", "50", "67"],
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(downloaded(page, ".xlsx")[1])).active
    assert list(sheet.values)[2] == ("Léa", 50, "5/5", "nearly", "missed", "nearly", "known")
    press(page, "Delete…")
    press(page, "Delete <b>Tom</b>")
    expect(rows).to_have_count(4)
    press(page, "Review lesson for the class")
    expect(page.get_by_role("heading", name="The room (révision)")).to_be_visible()
    assert [word.label for word in lessons.load(lessons.shelf()[0].id).words] == [EGG, SOFA, APPLE]


def test_it_can_be_done_by_keyboard_alone_and_keeps_its_place(page, tmp_path):
    pupil = opened(page, tmp_path, activities=("find", "type"))
    page.keyboard.press("Tab")
    page.keyboard.type("Ana\n\n")
    first = pupil.wanted()
    expect(page.locator(".sheet.ready")).to_be_visible()
    left, top, right, bottom = pupil.word(first)["boxes"][0]
    size = page.locator(".sheet").bounding_box()
    for centre, extent, arrows in (
        (left + right, "width", "Left Right"),
        (top + bottom, "height", "Up Down"),
    ):
        steps = round((centre / 2 - 0.5) * size[extent] / 14)
        for _ in range(abs(steps)):
            page.keyboard.press(f"Arrow{arrows.split()[steps > 0]}")
    page.keyboard.press("+")
    expect(page.get_by_role("application")).to_have_attribute("data-zoom", "1.40")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Bravo")
    page.keyboard.press("Enter")
    second = pupil.wanted()
    page.reload()
    assert pupil.wanted() == second != first
    assert page.get_by_role("progressbar").get_attribute("value") == "1"
    for key in ("Shift+Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    page.keyboard.type(f"{pupil.wanted()}\n")
    expect(page.get_by_role("status")).to_contain_text("Bravo")


def test_the_hunts_clock_runs_through_a_reload_and_takes_a_half_typed_word(page, tmp_path):
    page.clock.install()
    pupil = opened(page, tmp_path, activities=("hunt",), level="expert")
    pupil.sign_in("Ana")
    press(page, "Chasse aux mots")
    press(page, "Lancer le chrono")
    pupil.write("sofa")
    page.clock.fast_forward(20_000)
    page.reload()
    assert "0:00" < page.get_by_role("timer").inner_text() <= "0:40"
    page.locator("#answer").fill("pomme")
    page.clock.fast_forward(41_000)
    expect(page.locator(".lists")).to_be_visible()
    assert " ".join(lists_of(page)[0]) == "Ana 4 points la pomme 1 le canapé 3"
    press(page, "Continuer")
    (found,) = find_codes(pupil.hand_in())
    assert [outcome.name for outcome in found.result.outcomes] == ["MISSED", "KNOWN", "MISSED", "KNOWN"]


def test_a_tab_left_behind_does_not_undo_the_work_of_another(page, tmp_path):
    opened(page, tmp_path).sign_in("Ana")
    other = page.context.new_page()
    other.goto(page.url)
    Pupil(other).choose()
    press(page, "Trouve")
    expect(page.get_by_role("button", name="Choisis le mot")).to_contain_text("Terminé")


def test_each_picture_has_its_hunt_and_each_listed_synonym_counts_once(page, tmp_path):
    keys = (AnswerKey(things=tuple(map(thing, names))) for names in (("cat", "sofa"), ("cat", "egg")))
    pictures = [LessonPicture.of(saved(room_image()), key) for key in keys]
    lesson = make_lesson("Two", pictures, "fr", entries=["chat", "canapé", "sofa", "œuf"])
    pupil = opened(page, tmp_path, lesson, activities=("hunt",))
    pupil.sign_in("Ana")
    press(page, "Chasse aux mots")
    found = []
    for words in (("sofa", "sofa", "œuf"), ("chat", "œuf")):
        press(page, "Lancer le chrono")
        for word in words:
            pupil.write(word)
        found.append(page.get_by_role("listitem").all_inner_texts())
        press(page, "J’ai fini")
        press(page, "Continuer")
    assert found == [["le sofa"], [CAT, EGG]]
    (code,) = find_codes(pupil.hand_in())
    assert [outcome.name for outcome in code.result.outcomes] == ["MISSED", "MISSED", "KNOWN", "KNOWN"]


def test_words_are_spoken_by_the_devices_own_voice_and_refused_storage_is_said(page, tmp_path):
    page.add_init_script("""
        Object.defineProperty(window, "localStorage", {get() { throw new Error("refused"); }});
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () => [
            {lang: "fr-FR", localService: false}, {lang: "en-GB", localService: true},
            {lang: "fr-CA", localService: true}];
        speechSynthesis.speak = ({text, lang}) => { window.said = [text, lang]; };
    """)
    opened(page, tmp_path).sign_in("Ana")
    expect(page.get_by_text("ne peut pas garder ton travail")).to_be_visible()
    press(page, "Découvre")
    press(page, APPLE)
    assert page.evaluate("said") == [APPLE, "fr-CA"]


@pytest.mark.parametrize(
    ("language", "words", "articles"),
    [
        (
            "fr",
            ["fenêtre", "œuf", "chat", "arc-en-ciel", "pomme de terre", "ciseaux"],
            ["le ", "Une ", "l’", "des "],
        ),
        ("es", ["niño", "águila", "sofá", "pingüino"], ["el ", "la ", "unos "]),
        ("en", ["T-shirt", "cat", "ice cream"], ["a ", "the "]),
        (
            "en",
            [Entry("Straße", "street", article="die"), Entry("Kühlschrank", "fridge", article="der")],
            ["die "],
        ),
    ],
)
def test_the_page_marks_every_answer_as_python_does(page, language, words, articles):
    lesson = room_lesson(language, entries=words)
    script = bundle(bundled("trainer/lessons/homework/web/lookup.js")).replace("export ", "")
    verdicts = (
        f"([data, at, all]) => {{ {script}; return all.map((it) => lookUp(data, data.words[at], it)) }}"
    )
    for strict in (False, True):
        data = data_of(
            export_lesson(lesson, "html", homework=HomeworkOptions(articles=strict, accents=strict))
        )
        for at, word in enumerate(lesson.words):
            answers = answers_for(word, lesson.taught_language)
            tries = [
                article + typed
                for answer in answers
                for typed in spellings_of(answer.text)
                for article in ("", *articles)
            ]
            marks = (mark(one, answers, lesson.taught_language, Strictness(strict, strict)) for one in tries)
            wanted = ["right" if one.right else one.fault or "wrong" for one in marks]
            given = [one["verdict"] if one else "wrong" for one in page.evaluate(verdicts, [data, at, tries])]
            assert [row for row in zip(tries, given, wanted, strict=True) if row[1] != row[2]] == []


def spellings_of(text):
    unmarked = text.translate(
        str.maketrans({"œ": "oe", "ß": "ss"} | dict(zip("êéáüñ", "eeaun", strict=True)))
    )
    slips = [text[1:], text + "q", text[:2] + "q" + text[3:], text[1] + text[0] + text[2:], f"qq{text}q"]
    return [text, f" {text.upper()} ", unmarked, text.replace("e", "è"), text.replace("ê", "e\u0302"), *slips]


def test_the_longest_homework_fits_in_what_a_platform_keeps(page, tmp_path):
    """scorm-again does not check this limit."""
    small = export_lesson(french(), "html")
    data, every = data_of(small), list(range(MOST_WORDS))
    data |= {"words": data["words"][:1] * MOST_WORDS, "asked": dict.fromkeys(data["asked"], every)}
    data["hunts"][0]["words"] = [[at, [0, 0, 1, 1]] for at in every]
    before, _, after = re.split(r'(?<=id="homework">)(.*?)(?=</script>)', small.decode(), maxsplit=1)
    (tmp_path / "long.html").write_text(before + json.dumps(data) + after, encoding="utf-8")
    page.add_init_script("""window.API = {LMSInitialize: () => "true", LMSGetValue: () => "", LMSCommit() {},
        LMSFinish() {}, LMSSetValue(name, value) { window[name] = value; }};""")
    page.goto((tmp_path / "long.html").as_uri())
    pupil = Pupil(page)
    pupil.sign_in("é" * 40)
    press(page, "Chasse aux mots")
    press(page, "Lancer le chrono")
    for _ in range(10):
        pupil.write("é" * 100)
    assert 6 * MOST_WORDS < len(page.evaluate("window['cmi.suspend_data']")) <= 4096


@pytest.fixture(scope="module")
def scorm_runtime(pytestconfig):
    folder = pytestconfig.cache.mkdir(SCORM_AGAIN)
    runtime = folder / "node_modules/scorm-again/dist/scorm12.min.js"
    if not runtime.is_file():
        stop = pytest.fail if environ.get("WORDSPOT_REQUIRE_BROWSER") == "1" else pytest.skip
        npm = shutil.which("npm") or stop("npm is needed to fetch scorm-again")
        command = [npm, "install", "--prefix", folder, "--ignore-scripts", "--no-audit", SCORM_AGAIN]
        if (fetched := subprocess.run(command, capture_output=True, text=True)).returncode:
            stop(f"npm could not fetch {SCORM_AGAIN}: {fetched.stderr}")
    return runtime.read_text(encoding="utf-8")


def test_a_scorm_platform_records_the_score_and_gives_the_pupil_her_place_back(page, scorm_runtime):
    options = HomeworkOptions(("choose", "type"), accents=True)
    package = zipfile.ZipFile(io.BytesIO(export_lesson(french(), "scorm", homework=options)))
    entry = ElementTree.fromstring(package.read("imsmanifest.xml")).find(".//{*}resource").get("href")
    page.route("**/platform", lambda route: route.fulfill(body="<body>", content_type="text/html"))
    page.route(f"**/{entry}", lambda route: route.fulfill(body=package.read(entry), content_type="text/html"))

    def launch(cmi):
        """Every call is noted with its error code."""
        page.goto("http://127.0.0.1/platform")
        page.add_script_tag(content=scorm_runtime)
        page.evaluate(
            """([cmi, entry]) => {
                window.runtime = new Scorm12API({logLevel: 5});
                runtime.loadFromJSON(cmi);
                window.calls = [];
                const noted = (name) => (...given) => {
                    const answer = runtime[name](...given);
                    calls.push([name, given[0], runtime.LMSGetLastError()]);
                    return answer;
                };
                window.API = new Proxy({}, {get: (_, name) => noted(name)});
                document.body.innerHTML = `<iframe name="sco" src="${entry}" height="700"></iframe>`;
            }""",
            [cmi, entry],
        )
        expect(page.frame_locator("iframe").get_by_text("Bonjour, Léa Núñez")).to_be_visible()
        pupil = Pupil(page.frame("sco"))
        pupil.page.keyboard = page.keyboard
        return pupil

    def leave():
        page.frame("sco").goto("about:blank")
        calls, cmi = page.evaluate("[calls, runtime.renderCMIToJSONObject().cmi]")
        assert (calls[0][0], calls[-1][0]) == ("LMSInitialize", "LMSFinish")
        assert [call for call in calls if call[2] != "0"] == []
        assert cmi["suspend_data"].isascii()
        return cmi, (cmi["core"]["lesson_status"], cmi["core"]["score"]["raw"])

    launch({"core": {"student_id": "17", "student_name": "Núñez, Léa"}}).choose({CAT: EGG})
    cmi, recorded = leave()
    assert recorded == ("incomplete", "38")  # 3 of 8 questions
    page.evaluate("localStorage.clear()")
    launch(cmi).type({SOFA: "canape"})
    cmi, recorded = leave()
    assert recorded == ("completed", "81")  # 6 and a half
    frame = launch(cmi).page
    frame.get_by_text("tu veux recommencer").click()
    press(frame, "Effacer et recommencer")
    assert leave()[1] == ("completed", "81")
