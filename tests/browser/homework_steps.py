"""What a pupil does on a French homework page, step by step."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True, "offline": True}


def press(page, name):
    page.get_by_role("button", name=name).click()


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [
        (fault["id"], [node["html"][:100] for node in fault["nodes"]])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


class Pupil:
    """She knows every word, and makes the mistakes that she is told to, once each."""

    def __init__(self, page, look=lambda screen: None):
        self.page, self.look = page, look
        self.words = json.loads(page.locator("#homework").text_content())["words"]

    def sign_in(self, name):
        self.look("name")
        self.page.get_by_label("Comment t’appelles-tu").fill(name)
        press(self.page, "Commencer")
        self.look("menu")

    def word(self, label):
        return next(word for word in self.words if word["label"] == label)

    def tap(self, label):
        left, top, right, bottom = self.word(label)["boxes"][0]
        press(self.page, "Image entière")
        picture = self.page.locator(".sheet.ready")
        picture.evaluate("sheet => Promise.allSettled(sheet.getAnimations().map((one) => one.finished))")
        size = picture.bounding_box()
        picture.tap(
            position={"x": (left + right) / 2 * size["width"], "y": (top + bottom) / 2 * size["height"]}
        )

    def explore(self):
        press(self.page, "Découvre")
        for word in self.words:
            self.tap(word["label"])
            expect(self.page.get_by_role("status")).to_contain_text(word["label"])
        self.look("explore")
        press(self.page, "Continuer")

    def wanted(self):
        if self.page.locator("#question").count():
            return self.page.locator("#question b").inner_text()
        shown = self.page.locator(".clue img").get_attribute("src")
        return next(word["label"] for word in self.words if word["closeup"] == shown)

    def quiz(self, title, answer, mistakes=None):
        """Returns what she was asked and told, in order."""
        mistakes, heard = dict(mistakes or {}), []
        press(self.page, title)
        while not self.page.locator(".activities").count():
            label = self.wanted()
            mistaken = label in mistakes
            answer(mistakes.pop(label, label))
            expect(self.page.get_by_role("button", name="Suivant")).to_be_focused()
            heard.append((label, self.page.get_by_role("status").locator("span").inner_text()))
            if mistaken:
                self.look(title)
            self.page.keyboard.press("Enter")
        return heard

    def find(self, mistakes=None):
        return self.quiz("Trouve", self.tap, mistakes)

    def choose(self, mistakes=None):
        return self.quiz("Choisis le mot", lambda label: press(self.page, label), mistakes)

    def type(self, mistakes=None):
        return self.quiz("Écris le mot", self.write, mistakes)

    def write(self, text):
        self.page.locator("#answer").fill(text)
        self.page.locator("#answer").press("Enter")

    def hand_in(self):
        press(self.page, "Rendre mon travail")
        self.look("hand in")
        return self.page.locator("#code").input_value()
