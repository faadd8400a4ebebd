"""Every command and call that the README and the manual show is run, as it stands.

- A `console` block is commands with their output, in which `...` stands for anything.
- Each line of an `sh` block is a command. So is a code span that starts with a program's name.
- A page's commands run in order, for a reader who has played one round: see `manual/reader.py`.
- The `pycon` blocks of a page are one doctest, and a `python` block is a whole program.
- A block such as ```` ```csv friday.csv ```` is a file, which a command on its page must use.
- A code span such as `bots.bot(level, seed=0)` is a call: see `manual/calls.py`.
- `text` and `json` blocks are only pictures, and may hold no command.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from cutcard.cli.main import COMMANDS
from tests.manual.calls import names_for_calls
from tests.manual.reader import PROGRAMS, Reader
from tests.server.process import ServerProcess

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```", re.M | re.S)
FENCE_OR_SPAN = re.compile(rf"{FENCE.pattern}|`([^`]+)`", re.M | re.S)
COMMAND = re.compile(rf"cutcard$|([A-Z_]+=\S+ )*({'|'.join(PROGRAMS)}) ")
CALL = re.compile(r"[A-Za-z_][\w.]*\(.*\)")


def blocks(page, language):
    fenced = FENCE.findall(page.read_text("utf-8"))
    return [text for kind, name, text in fenced if kind == language and not name]


def files(page):
    return {name: text for _, name, text in FENCE.findall(page.read_text("utf-8")) if name}


def spans(page):
    found = FENCE_OR_SPAN.findall(page.read_text("utf-8"))
    return [" ".join(span.split()) for *_, span in found if span]


def commands(page):
    """In order, each with the output that is shown for it."""
    for kind, _, text, span in FENCE_OR_SPAN.findall(page.read_text("utf-8")):
        if kind == "console":
            before, *examples = re.split(r"^\$ ", text, flags=re.M)
            assert not before
            yield from (example.split("\n", 1) for example in examples)
        elif kind == "sh":
            yield from ((line, "...") for line in text.replace("\\\n", "").splitlines())
        elif COMMAND.match(span):
            yield span, "..."


def calls(page):
    return [span for span in spans(page) if CALL.search(span) and not COMMAND.match(span)]


def pages_with(find):
    found = [page for page in PAGES if list(find(page))]
    return pytest.mark.parametrize("page", found, ids=lambda page: str(page.relative_to(ROOT)))


every_page = pages_with(lambda page: [page])


@pytest.fixture(scope="module")
def server():
    with ServerProcess() as running:
        yield running


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pages_with(commands)
def test_commands(page, cutcard, server, monkeypatch):
    for name, text in files(page).items():
        Path(name).write_text(text, "utf-8")
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    with Reader(cutcard, server, monkeypatch) as reader:
        for command, shown in commands(page):
            printed = reader.run(shlex.split(command, comments=True))
            assert doctest.OutputChecker().check_output(shown, printed, flags), (command, printed)


@pages_with(lambda page: blocks(page, "pycon"))
def test_python_sessions(page):
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted and not result.failed


@pages_with(lambda page: blocks(page, "python"))
def test_python_programs(page, server, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(server.folder))
    for program in blocks(page, "python"):
        code = compile(program, page.name, "exec")
        if "sb3_contrib" in program:
            pytest.importorskip("sb3_contrib", reason="the recipe needs sb3-contrib and PyTorch")
        exec(code, {})


@pages_with(calls)
def test_calls_in_running_text(page):
    names = names_for_calls()
    for call in calls(page):
        eval(call, names)


@every_page
def test_no_example_escapes(page):
    used = " ".join(command for command, _ in commands(page))
    for kind, name, text in FENCE.findall(page.read_text("utf-8")):
        if name:
            assert Path(name).stem in used
        elif kind in ("text", "json"):
            lines = map(str.strip, text.splitlines())
            assert not any(COMMAND.match(line) or line.startswith(("$ ", ">>>")) for line in lines)
        else:
            assert kind in ("console", "sh", "pycon", "python"), text


def test_every_flag_that_is_named_exists(cutcard):
    flag = re.compile(r"(?<![\w-])--[a-z][\w-]*")
    helps = "".join(cutcard(command, "--help").out for command in COMMANDS)
    named = {one for page in PAGES for span in spans(page) for one in flag.findall(span)}
    # These two belong to the benchmarks and to the page's CSS.
    assert named - set(flag.findall(helps)) == {"--peer", "--size"}


def anchors(page):
    titles = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text("utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = FENCE.sub("", page.read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme, *pages = PAGES
    text = readme.read_text("utf-8")
    assert [page for page in pages if f"({page.relative_to(ROOT).as_posix()})" not in text] == []


def test_the_code_points_to_pages_that_exist():
    folders = [ROOT / name for name in ("src", "tests", "benchmarks", "examples")]
    sources = [path for top in folders for end in ("py", "js") for path in top.rglob(f"*.{end}")]
    pointer = re.compile(r"docs/[\w/-]+\.md")
    named = {one for path in sources for one in pointer.findall(path.read_text("utf-8"))}
    assert named and [one for one in named if not (ROOT / one).exists()] == []


def test_the_manual_stays_short():
    words = {page: len(page.read_text("utf-8").split()) for page in PAGES}
    assert 0 < sum(words[page] for page in PAGES if page.parent.name == "guide") < 10_000
    assert sum(words.values()) <= 33_500
