#pragma once

#include <fstream>
#include <sstream>
#include <string>

#include "world/file/load.hpp"

namespace stanze::tests {

// Paths are from the project's root, where the tests run.
inline std::string text_of_file(const std::string& path) {
    const std::ifstream file(path);
    if (!file) {
        throw Failure("Cannot read " + path);
    }
    return (std::ostringstream() << file.rdbuf()).str();
}

inline world::World world_from(const std::string& source) {
    auto world = world::load_world(source);
    if (!world) {
        throw Failure(world.error().front().to_string("world"));
    }
    return std::move(*world);
}

inline world::World mill() {
    return world_from(text_of_file("tests/worlds/mill.json"));
}

}  // namespace stanze::tests
