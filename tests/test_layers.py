"""The folders are the architecture: each may include only what these tables allow."""
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Every folder of source, from the bottom. A file may include only its own folder and earlier ones.
LAYERS = """
    schema schema/text schema/language schema/migrations schema/protocol schema/minds

    world world/model world/state world/words world/rules world/verbs world/minds world/view world/chat
    world/matching world/parser world/narrator world/file world/translation world/edits
    world/native world/proof

    world/story/base world/story/file world/story/glk world/story/machine world/story/glulx/core
    world/story/glulx/glk world/story/glulx world/story/zcode world/story world/story/rooms
    world/story/play world/story/games

    agents/runtime agents/xmpp agents/xmpp/gloox agents/client agents/minds agents/bots

    server/log server/store server/state server/games server/sessions server/commands server/coordinator
    server/simulation server/archives server/assets server/prosody
    server/xmpp/sending server/xmpp/common server/xmpp/group server/xmpp server/host

    frontends/sharing frontends/terminal

    frontends/graphical/basics frontends/graphical/stock frontends/graphical/media
    frontends/graphical/widgets frontends/graphical/scene frontends/graphical/play
    frontends/graphical/story frontends/graphical/lobby frontends/graphical

    frontends/editor/model/text frontends/editor/model/checks frontends/editor/model
    frontends/editor/model/places frontends/editor/model/recipes
    frontends/editor/window/toolkit frontends/editor/window/state
    frontends/editor/window/forms frontends/editor/window/scene frontends/editor/window/sections
    frontends/editor/window

    frontends/bench frontends/bench/chat frontends/bench/players

    frontends/cli/input frontends/cli/hosting frontends/cli/commands frontends/cli/parsing
    frontends/cli/bench frontends/cli/window frontends/cli
""".split()

# The same for the folders of the browser's page.
PAGE = ROOT / "frontends/web/src"
PAGE_LAYERS = "protocol language client media widgets scene story play lobby host game join".split()

# These parts must also do without some of the folders that lie below them.
MAY_NOT_INCLUDE = {
    "agents/": ("world/",),
    "frontends/terminal/": ("world/", "server/"),
    "frontends/graphical/": ("world/", "server/", "frontends/terminal/"),
    "frontends/editor/model/": ("frontends/terminal/", "frontends/graphical/"),
    "frontends/editor/window/": ("server/", "frontends/terminal/"),
    "frontends/bench/": ("frontends/terminal/", "frontends/graphical/", "frontends/editor/"),
}

# Each of these stays behind its adapter, which also keeps builds quick.
ONLY_IN = {
    "boost/asio": ("agents/runtime/", "server/host/control_socket.cpp", "server/host/loopback_http.cpp"),
    "CLI/": ("frontends/cli/parsing/",),
    "gloox/": ("agents/xmpp/gloox/",),
    "spdlog/": ("server/log/",),
    "SDL": ("frontends/graphical/", "frontends/editor/window/"),
    "imgui": ("frontends/editor/window/",),
    "zip.h": ("server/archives/",),
    "SQLiteCpp/": ("server/store/", "frontends/bench/commands.cpp"),
    "nlohmann/": ("schema/protocol/codec.cpp", "schema/language/pack.cpp", "world/file/",
                  "server/prosody/config.cpp",
                  "frontends/cli/commands/check.cpp", "frontends/editor/model/text/json.cpp"),
}

IMPURE = re.compile(r"thread|mutex|atomic|random|ctime|[io]*f?stream|filesystem|unistd\.h|sys/.*")


def folder_of(file):
    return file.rpartition("/")[0]


def sources():
    return [path for folder in ("schema", "world", "agents", "server", "frontends")
            for path in (ROOT / folder).rglob("*.[ch]pp")]


def objection(file, header):
    user, used = folder_of(file), folder_of(header)
    if user not in LAYERS:
        return "add its folder to LAYERS"
    is_barred = any(file.startswith(part) and header.startswith(barred)
                    for part, barred in MAY_NOT_INCLUDE.items())
    if is_barred or (used in LAYERS and LAYERS.index(used) > LAYERS.index(user)):
        return f"{user}/ may not use {used}/; move what both need into a folder below them"
    if header.startswith(("tests/", "examples/", "..")) or (header.endswith(".hpp") and not used):
        return "include a header of the source, by its path from the root"
    for library, homes in ONLY_IN.items():
        if header.startswith(library) and not file.startswith(homes):
            return f"it belongs in {', '.join(homes)}"
    if file.startswith("world/") and IMPURE.fullmatch(header):
        return "the world is pure; pass time, chance and bytes in as arguments"
    return None


def test_no_include_crosses_the_layers():
    includes = [
        (str(path.relative_to(ROOT)), header)
        for path in sources()
        for header in re.findall(r'^#include ["<](.*?)[">]', path.read_text(), re.M)
    ]
    assert includes
    assert [f"{file} includes {header}: {objection(file, header)}"
            for file, header in includes if objection(file, header)] == []


def test_the_layers_are_the_folders():
    assert sorted(LAYERS) == sorted({folder_of(str(path.relative_to(ROOT))) for path in sources()})


def test_no_import_crosses_the_layers_of_the_page():
    assert {path.name for path in PAGE.iterdir() if path.is_dir()} == set(PAGE_LAYERS)
    imports = [(path, used) for path in PAGE.glob("*/*.ts*")
               for used in re.findall(r'"\.\./(\w+)/', path.read_text())]
    assert imports
    assert not [(path, used) for path, used in imports
                if PAGE_LAYERS.index(used) > PAGE_LAYERS.index(path.parent.name)]


def test_the_tables_are_applied():
    assert not objection("server/games/a.cpp", "server/state/a.hpp")
    assert objection("server/state/a.cpp", "server/games/a.hpp")
    assert objection("world/model/a.cpp", "world/file/a.hpp")
    assert objection("world/a.cpp", "server/store/store.hpp")
    assert objection("world/model/a.cpp", "../file/a.hpp")
    assert objection("frontends/terminal/a.cpp", "world/game.hpp")
    assert objection("server/coordinator/a.cpp", "SQLiteCpp/SQLiteCpp.h")
    assert objection("server/new/a.cpp", "string")
    assert objection("world/a.cpp", "random")
