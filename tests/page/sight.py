"""The check that a table fits the screen. With CUTCARD_SHOTS=FOLDER, it keeps what it saw."""

import os
from pathlib import Path

SCREENS = [(375, 553), (375, 667), (1366, 650), (1280, 800)]
# Wherever one of these is on the page and has something to say, it must be in sight.
VITAL = [
    # The crib's cards lie askew, so the outline that they lie on is measured.
    ".felt :is(.own, .dealer, .held, .middle, .the-show) .card:not(.crib .back)",
    ".felt :is(.own, .dealer) :is(.badge, .stake, .bonus, .what)",
    ".felt :is(.own .plate, .rival, .cribbage > .plate) strong",
    ".felt :is(.plate, .call span, .count, .whose, .the-show h2, .scorecard, .series)",
    ".felt .hand > .row:not(.tight .hands:has(+ .in-all) *), .tight .in-all",
    ".pegboard",
    ".saying p",
    ".teaching :is(p, table)",
    "[role=timer]",
    ".game .problem, .notices :is(.problem button, .name-tag)",
    ".notices:not(:has(> .problem:not(:empty))) .term",
    ".game .controls :is(button, a, input, label, p)",
    ".tools button",
    "[aria-keyshortcuts='?']",
    ".coach .grade",
    ".coach :is(p, li):not(details *, :is(p, li) ~ *, p ~ * *, ol ~ *)",
]
_FAULTS = """async (selectors) => {
    for (const _ of "ab") await new Promise(requestAnimationFrame);
    const topAt = (x, y) => document.elementsFromPoint(x, y).find((e) => !e.matches(".tap-guard"));
    const faultOf = (part) => {
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        if (!part.checkVisibility() || !width || !height) return "is not drawn";
        if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
            return "is off the screen";
        }
        if (part.clientWidth && part.scrollWidth > part.clientWidth + 1) return "is cut short";
        // The cards of one heap overlap, and their corners are rounded.
        const whole = part.closest(".cards, .crib") ?? part;
        const [x, y, rim] = [left + width / 2, top + height / 2, part.matches(".card") ? 5 : 2];
        const spots = [[x, top + rim], [x, bottom - rim], [left + rim, y], [right - rim, y]];
        const over = spots.map((spot) => topAt(...spot)).find((one) => !whole.contains(one));
        return over && `is covered by ${over.localName}.${over.getAttribute("class")}`;
    };
    const parts = [...document.querySelectorAll(selectors)]
        .filter((part) => !part.closest("[hidden]"))
        .filter((part) => part.textContent || part.matches(".card, input, svg"));
    const root = document.documentElement;
    return [
        (scrollY || root.scrollWidth > innerWidth) && "the page has scrolled, or is too wide",
        ...parts.map((part) => {
            const fault = faultOf(part);
            return fault && `${part.localName} “${part.ariaLabel ?? part.textContent}” ${fault}`;
        }),
    ].filter(Boolean);
}"""


def out_of_sight(page, step, screens=SCREENS):
    """What cannot be seen at this step without scrolling, on each of the screens."""
    faults, folder = [], os.environ.get("CUTCARD_SHOTS")
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(_FAULTS, ", ".join(VITAL))
        faults += [f"{step}, at {width}×{height}: {fault}" for fault in found]
        if folder:
            page.screenshot(path=Path(folder, f"{step} {width}x{height}.png"))
    return faults
