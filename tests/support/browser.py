"""The review page in the system's Chromium, driven as a reviewer would."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

# Without these, Chromium keeps trying to reach its makers.
QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"


def launch(playwright):
    names = (os.environ.get("VOICEBAKE_BROWSER"), "chromium", "chromium-browser", "google-chrome")
    if not (path := next(filter(None, map(shutil.which, filter(None, names))), None)):
        give_up = pytest.fail if os.environ.get("VOICEBAKE_REQUIRE_BROWSER") else pytest.skip
        give_up("Chromium is not on PATH; install it, or name it in VOICEBAKE_BROWSER")
    return playwright.chromium.launch(executable_path=path, args=[*QUIET.split(), "--disable-sync"])


expect.set_options(timeout=30_000)


class Tab:
    def __init__(self, context, url):
        self.page, self.requests, self.errors = context.new_page(), [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: "Content Security" in message.text and self.errors.append(message.text))
        self.page.goto(url)

    def press(self, *keys):
        """At a reader's pace. `page.keyboard` presses without waiting."""
        for key in keys:
            self.settle()
            if key == "Enter" and self.page.evaluate("() => document.activeElement.id") == "card":
                self.page.wait_for_timeout(450)
            self.page.keyboard.press(key)

    def settle(self):
        expect(self.page.locator('#actions[aria-busy="true"]')).to_have_count(0)

    def click(self, name):
        self.settle()
        self.page.get_by_role("button", name=name, exact=True).click()

    def write(self, text):
        """In place of what the focused field holds."""
        self.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def find(self, words):
        self.press("/")
        self.write(words)
        self.press("Enter")

    def enter(self, key, text):
        """Opens a dialog, fills it in and confirms it."""
        self.press(key)
        self.write(text)
        self.press("Enter")

    def shows(self, selector, *texts):
        for text in texts:
            expect(self.page.locator(selector)).to_contain_text(text)

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def save(self, path, name=None):
        with self.page.expect_download() as download:
            self.enter("q", name) if name else self.press("q")
        download.value.save_as(path)
        return json.loads(path.read_text("utf-8"))
