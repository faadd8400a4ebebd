"""The sentences that set options beside one another."""

from collections.abc import Sequence


def compared(options: Sequence[tuple[str, bool, str | None]]) -> list[str]:
    """A sentence for each option. The best is set beside the next, and the others beside the best.

    Each comes as its name, whether it is tied, and what the best has over it, if that needs saying.
    """
    (best, _, _), *others = options
    close = [f"It is too close to call against {name}." for name, tied, _ in others if tied]
    beaten = [f"It beats {name}: {why}." if why else "" for name, tied, why in others if not tied]
    sentences = [" ".join(close[:1] + beaten[:1]).rstrip()]
    for _, tied, why in others:
        if tied:
            sentences.append(f"It is too close to call against {best}.")
        else:
            sentences.append(f"{best[0].upper()}{best[1:]} is better: {why}." if why else "")
    return sentences
