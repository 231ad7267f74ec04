"""Uses `watch --serve` in Chromium: pages appear, follow a save without scrolling, and a fault has its picture."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import WebDriverWait

GRIDPRESS = sys.argv[1]
FIRST_PAGE = "document.querySelector('#pages img')"


def start_browser():
    options = webdriver.ChromeOptions()
    # Chromium has no sandbox for root, which CI often is.
    for flag in ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--no-proxy-server", "--window-size=1300,900"]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


def use(browser, url, contest):
    def wait_until(condition):
        WebDriverWait(browser, 60).until(lambda _: browser.execute_script(f"return {condition}"), condition)

    def save(old, new):
        assert old in contest.read_text(), old
        contest.write_text(contest.read_text().replace(old, new, 1))

    browser.get(url)
    wait_until(f"{FIRST_PAGE}?.naturalWidth > 0")
    browser.execute_script("scrollTo(0, 1500)")
    before = browser.execute_script(f"return {FIRST_PAGE}.src")

    save("Sudoku Round", "Sudoku Evening")
    wait_until(f"{FIRST_PAGE}.src !== '{before}' && {FIRST_PAGE}.complete")
    assert browser.execute_script("return scrollY") == 1500

    grid = re.search(r"grid = '''\n(.*\n){5}", contest.read_text())[0]
    save(grid, re.sub(r"\d", ".", grid))
    wait_until("document.querySelector('#messages .error img')?.naturalWidth > 0")
    wait_until("document.querySelector('#messages').textContent.includes('second solution')")
    assert browser.execute_script("return scrollY") == 1500

    loaded = browser.execute_script("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert loaded and all(address.startswith(url) for address in loaded), loaded
    assert not browser.get_log("browser")
    if len(sys.argv) > 2:
        browser.save_screenshot(sys.argv[2])


os.environ["no_proxy"] = "localhost,127.0.0.1"
with tempfile.TemporaryDirectory() as folder:
    subprocess.run([GRIDPRESS, "new", folder, "--from", "sudoku"], check=True, capture_output=True)
    watch = subprocess.Popen([GRIDPRESS, "watch", folder, "--serve"], stderr=subprocess.PIPE, text=True)
    try:
        url = next(line for line in watch.stderr if "http://" in line).split()[-1]
        with start_browser() as browser:
            use(browser, url, Path(folder, "contest.toml"))
    finally:
        watch.kill()
        watch.wait()
print("The preview works in Chromium.")
