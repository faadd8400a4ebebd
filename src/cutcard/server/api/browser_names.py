"""A name by which a player can tell their browsers apart, such as "Safari on iPhone"."""

# Each also claims to be some of those after it.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


def browser_name(user_agent: str) -> str:
    """Only these words are ever stored, and none of the visitor's own."""
    browser = next((name for mark, name in _BROWSERS.items() if mark in user_agent), "A browser")
    return next((f"{browser} on {system}" for system in _SYSTEMS if system in user_agent), browser)
