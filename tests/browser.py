"""Headless browsers for tests. Neither they nor Selenium contact anything but this machine."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver

BROWSERS = ("chromium", "firefox")
_CHROMIUM_FLAGS = (
    "--headless=new",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-dev-shm-usage",
    "--disable-domain-reliability",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--mute-audio",
    "--no-first-run",
    "--no-pings",
    "--no-proxy-server",
)
_FIREFOX_PREFERENCES = {
    "media.volume_scale": "0.0",
    # No name is looked up, and whatever is not for loopback goes to a closed port on it.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 9,
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.trr.mode": 5,
}


@contextmanager
def open_browser(name="chromium", width=1600, height=900):
    """Yield a driver. Chromium's console can be read with `get_log("browser")`."""
    # With both paths given Selenium Manager has no cause to run. If it does, it stays offline.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    with {"chromium": _chromium, "firefox": _firefox}[name]() as driver:
        driver.set_window_size(width, height)
        yield driver


def _chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium-browser")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in _CHROMIUM_FLAGS:
        options.add_argument(flag)
    if os.name == "posix" and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium refuses to start its sandbox as root
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")
