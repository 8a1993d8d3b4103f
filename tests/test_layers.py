"""The folders are the architecture: each may include only what this table allows."""
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

MAY_INCLUDE = {
    "schema/": [],
    "world/": ["schema/"],
    "agents/": ["schema/"],
    "server/": ["schema/", "world/", "agents/"],
    "frontends/terminal/": ["schema/", "agents/"],
    "frontends/graphical/": ["schema/", "agents/"],
    "frontends/editor/model/": ["schema/", "world/", "agents/", "server/"],
    "frontends/editor/window/": ["schema/", "world/", "agents/", "frontends/graphical/",
                                 "frontends/editor/model/"],
    "frontends/bench/": ["schema/", "world/", "agents/", "server/"],
    "frontends/cli/": ["schema/", "world/", "agents/", "server/", "frontends/"],
}

# Each of these stays behind its adapter, which also keeps builds quick.
ONLY_IN = {
    "boost/asio": ("agents/runtime/", "server/host/control_socket.cpp", "server/host/metrics_endpoint.cpp",
                   "server/prosody/ports.cpp"),
    "gloox/": ("agents/xmpp/gloox/", "agents/runtime/secrets.cpp"),
    "SDL": ("frontends/graphical/", "frontends/editor/window/"),
    "imgui": ("frontends/editor/window/",),
    "zip.h": ("server/archives/",),
    "SQLiteCpp/": ("server/store/", "frontends/bench/commands.cpp"),
    "nlohmann/": ("schema/protocol/codec.cpp", "world/file/", "server/prosody/config.cpp",
                  "frontends/cli/authoring/check.cpp", "frontends/editor/model/text/json.cpp"),
}

IMPURE = re.compile(r"thread|mutex|atomic|random|ctime|[io]*f?stream|filesystem|unistd\.h|sys/.*")


def objection(file, header):
    layer = next((name for name in MAY_INCLUDE if file.startswith(name)), None)
    if layer is None:
        return "its folder is not in the table"
    if header.endswith(".hpp") and (ROOT / header).exists():
        if not header.startswith((layer, *MAY_INCLUDE[layer])):
            return f"{layer} may not use it; move what both need into a layer below them"
    for library, homes in ONLY_IN.items():
        if header.startswith(library) and not file.startswith(homes):
            return f"it belongs in {', '.join(homes)}"
    if layer == "world/" and IMPURE.fullmatch(header):
        return "the world is pure; pass time, chance and bytes in as arguments"
    return None


def test_no_include_crosses_the_layers():
    includes = [
        (str(path.relative_to(ROOT)), header)
        for folder in ("schema", "world", "agents", "server", "frontends")
        for path in (ROOT / folder).rglob("*.[ch]pp")
        for header in re.findall(r'^#include ["<](.*?)[">]', path.read_text(), re.M)
    ]
    assert includes
    assert [f"{file} includes {header}: {objection(file, header)}"
            for file, header in includes if objection(file, header)] == []


def test_the_table_is_applied():
    assert objection("world/a.cpp", "server/store/store.hpp")
    assert objection("frontends/terminal/a.cpp", "world/game.hpp")
    assert objection("server/coordinator/a.cpp", "SQLiteCpp/SQLiteCpp.h")
    assert objection("world/a.cpp", "random")
