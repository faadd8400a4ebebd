"""python -m benchmarks [TOPIC ...] [--peer NAME=COMMAND ...]

A topic is a module of this package that has `measure(peers)`.
"""

import argparse
from importlib import import_module
from pathlib import Path

from benchmarks.harness import Peers


def main() -> None:
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    topics = [path.stem for path in modules if "\ndef measure(" in path.read_text("utf-8")]
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("topics", nargs="*", help=", ".join(topics))
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=COMMAND")
    arguments = parser.parse_args()
    for topic in set(arguments.topics) - set(topics):
        parser.error(f"unknown topic {topic}: choose from {', '.join(topics)}")
    peers = Peers(dict(peer.split("=", 1) for peer in arguments.peer))
    for topic in arguments.topics or topics:
        print(f"\n== {topic}")
        import_module(f"benchmarks.{topic}").measure(peers)


if __name__ == "__main__":
    main()
