"""A running studio, and a browser's page of it, used as a maker would."""

import json
import os
import signal
import subprocess
import urllib.error
import urllib.request
from contextlib import suppress

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from workshop import TOKENTRIP, until

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Served:
    def __init__(self, *arguments, cwd, command=TOKENTRIP, **settings):
        self._command = [*command, "studio", "--no-browser", *map(str, arguments)]
        self._settings = {"cwd": cwd, "stdout": subprocess.PIPE, "text": True, **settings}

    def __enter__(self):
        self.process = subprocess.Popen(self._command, start_new_session=True, **self._settings)
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:")
        return self

    def __exit__(self, *_):
        with self.process, suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)

    def request(self, path, body=None, headers=None):
        """The status and the body."""
        address = path if path.startswith("http") else self.address + path
        try:
            with DIRECT.open(urllib.request.Request(address, body, headers or {})) as reply:
                return reply.status, reply.read()
        except urllib.error.HTTPError as refusal:
            return refusal.code, refusal.read()

    def send(self, command, **fields):
        return json.loads(self.request(f"do/{command}", json.dumps(fields).encode())[1])

    def wait_for(self, topic, holds=bool):
        """The first value of the topic, from now on, for which this holds."""
        with DIRECT.open(self.address + "events", timeout=240) as events:
            for row in filter(bytes.strip, events):
                posted = json.loads(row.removeprefix(b"data: "))
                if posted["topic"] == topic and holds(posted["value"]):
                    return posted["value"]
        raise AssertionError("the studio stopped")

    def ready(self, scene):
        self.send("attend", scene=scene)
        return self.wait_for(f"scene {scene}", lambda shown: shown and shown["is_ready"])


class Page:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def open(self, served, place=""):
        self.driver.get("about:blank")
        self.driver.get(served.address + place)
        self.listen()

    def reload(self):
        self.driver.refresh()
        self.listen()

    def listen(self):
        """Notes the page's errors, and the length of each sound that it starts and from where."""
        self.run("""
            Object.assign(window, {errors: [], sounds: [], offsets: []});
            addEventListener("error", (event) => errors.push(event.message));
            addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
            const {start} = AudioBufferSourceNode.prototype;
            AudioBufferSourceNode.prototype.start = function (...times) {
              sounds.push(this.buffer.duration);
              offsets.push(times[1]);
              start.apply(this, times);
            };
        """)

    def text(self, selector):
        """Of all that match and can be seen."""
        return self.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".filter((each) => each.checkVisibility()).map((each) => each.innerText).join('\\n')",
            selector,
        )

    def shows(self, selector, words):
        try:
            until(lambda: words in self.text(selector), patience=120)
        except AssertionError:
            raise AssertionError(f"no {words!r} in {selector} of: {self.text('body')}") from None

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def click(self, selector, words=""):
        """Waits for it, also where the page redraws it meanwhile."""

        def clicked():
            with suppress(StaleElementReferenceException):
                found = self.run(
                    "return [...document.querySelectorAll(arguments[0])].find((each) => each"
                    ".checkVisibility() && (each.innerText + each.title).includes(arguments[1]))",
                    selector,
                    words,
                )
                return found is not None and found.click() is None

        until(clicked)

    def select(self, selector, words):
        def selected():
            with suppress(StaleElementReferenceException):
                return Select(self.find(selector)).select_by_visible_text(words) is None

        until(selected)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def hold(self, modifier, key):
        ActionChains(self.driver).key_down(modifier).send_keys(key).key_up(modifier).perform()

    def retype(self, *keys):
        self.hold(Keys.CONTROL, "a")
        self.press(*keys)

    def frame_id(self):
        """The version, the quality and the number of the frame on show."""
        return (self.find("#frame").get_attribute("data-shows") or "  ").split(" ")
