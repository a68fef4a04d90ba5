"""A page that was opened from a file, as a test drives it in either browser."""

from contextlib import contextmanager

from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

_NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
_IS_IN_SIGHT = """
const element = document.querySelector(arguments[0]), box = element.getBoundingClientRect();
const shown = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
const fits = box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
return fits && element.contains(shown);
"""


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, ending=""):
        self.driver.get("about:blank")
        self.driver.get(path.as_uri() + ending)
        self.driver.execute_script(_NOTE_ERRORS)

    def errors(self):
        """What scripts threw and, in Chromium, whatever was blocked or missing."""
        console = self.driver.get_log("browser") if self.driver.name == "chrome" else []
        thrown = self.driver.execute_script("return window.errors ?? []")
        return thrown + [each["message"] for each in console if each["level"] == "SEVERE"]

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.driver.execute_script(script, selector)

    def video(self, name):
        return self.find("video").get_property(name)

    def until(self, condition):
        WebDriverWait(self.driver, 60, 0.05).until(lambda _: condition())

    def press(self, *keys, holding=None):
        chain = ActionChains(self.driver)
        if holding:
            chain.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            chain.send_keys(*keys).perform()

    def is_in_sight(self, selector):
        """Whether it is wholly in the window, with nothing over its middle."""
        return self.driver.execute_script(_IS_IN_SIGHT, selector)

    @contextmanager
    def sized(self, width, height):
        """Neither browser makes a window narrower than 500."""
        before = self.driver.get_window_size()
        self.driver.set_window_size(width, height)
        try:
            self.until(lambda: self.driver.execute_script("return innerWidth") <= width)
            yield
        finally:
            self.driver.set_window_size(**before)
