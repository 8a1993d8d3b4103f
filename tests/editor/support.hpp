#pragma once

#include "frontends/editor/model/entries.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"
#include "world/file/load.hpp"

namespace stanze::editor {

inline JsonFile json_file_of(const std::string& source) {
    return JsonFile::parse(source).value();
}

inline Json root_of(const std::string& file) {
    return json_file_of(tests::text_of_file(file)).root;
}

inline Json starter() {
    return root_of("examples/starter/world.json");
}

inline std::string written(const Json& root) {
    return JsonFile{.root = root, .after = ""}.text();
}

// One to a line.
inline std::string faults_of(const Json& root) {
    std::string faults;
    for (const world::Problem& fault : world::read_world(written(root)).faults) {
        faults += fault.message + '\n';
    }
    return faults;
}

}  // namespace stanze::editor
