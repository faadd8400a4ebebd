"""Starting Chromium, and weighing the first page in it."""

import shutil

from playwright.sync_api import Browser, Playwright

MOST_BYTES = 200_000

# The shell is the quickest: the others build a window's toolbar for every visitor.
_PROGRAMS = "chromium-headless-shell", "chromium", "chromium-browser"
# Chromium must make no request of its own.
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def chromium(playwright: Playwright) -> Browser:
    """The one on the path, or else Playwright's own."""
    installed = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    return playwright.chromium.launch(executable_path=installed, args=_FLAGS)


def first_page_bytes(browser: Browser, address: str) -> int:
    """All that a new visitor's browser receives for the home page, headers included."""
    with browser.new_context() as context:
        page, requests = context.new_page(), []
        page.on("requestfinished", lambda request: requests.append(request))
        page.goto(address, wait_until="networkidle")
        sizes = [request.sizes() for request in requests]
        return sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
