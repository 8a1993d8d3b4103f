"""Every link in the manual leads somewhere, and every source path that it names exists."""
import re
from pathlib import Path
from urllib.parse import unquote

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCE_FOLDERS = (".ci/", "agents/", "cmake/", "deploy/", "docs/", "examples/", "frontends/", "schema/",
                  "server/", "tests/", "world/")
CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.M | re.S)
CODE_SPAN = re.compile(r"`([^`]+)`")


def prose(page):
    return CODE_BLOCK.sub("", page.read_text())


def anchors(page):
    """Returns the anchors that GitHub gives to the headings of a page."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    names = [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return {*names, *(f"{name}-{count}" for name in names for count in range(1, names.count(name)))}


def broken_links(page):
    def resolves(link):
        file, _, anchor = unquote(link).partition("#")
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\(([^)\s]+)\)", CODE_SPAN.sub("", prose(page)))
    return [link for link in links if not re.match(r"[a-z]+:", link) and not resolves(link)]


def missing_paths(page):
    """A path may hold a `*`, and may name a header and its source together by leaving out the ending."""
    def exists(path):
        return any(ROOT.glob(path)) or any(ROOT.glob(path + ".[ch]pp"))

    words = [word for span in CODE_SPAN.findall(prose(page)) for word in span.split()]
    return [word for word in words if word.startswith(SOURCE_FOLDERS) and not exists(word.rstrip("/"))]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_and_anchors_resolve(page):
    assert broken_links(page) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_paths_exist(page):
    assert missing_paths(page) == []


def test_the_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_mistakes_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# 1. A `title`\n```\n# Comment\n```\n"
                    "[a](#1-a-title) [b](page.md#comment) ![c](gone.png) [d](https://example.org)\n"
                    "`tests/` `tests/test_*.py` `python3 tests/gone.py` `world/gone/`\n")
    assert broken_links(page) == ["page.md#comment", "gone.png"]
    assert missing_paths(page) == ["tests/gone.py", "world/gone/"]
