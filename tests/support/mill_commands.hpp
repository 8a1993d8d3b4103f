#pragma once

#include <array>
#include <random>
#include <string>

namespace stanze::tests {

// Something that a player of the mill might type; players are called p0, p1 and p2.
inline std::string any_mill_command(std::mt19937& random) {
    constexpr auto commands = std::to_array<const char*>({"n",
                                                          "s",
                                                          "e",
                                                          "w",
                                                          "up",
                                                          "down",
                                                          "chute",
                                                          "take scoop",
                                                          "drop scoop",
                                                          "take sack",
                                                          "drop sack",
                                                          "take grain",
                                                          "give scoop to p0",
                                                          "give scoop to p1",
                                                          "give sack to p2",
                                                          "pull lever",
                                                          "push lever",
                                                          "ring bell",
                                                          "use grain on millstone",
                                                          "give flour to miller",
                                                          "say hello",
                                                          "@p1 psst",
                                                          "look"});
    return commands.at(random() % commands.size());
}

}  // namespace stanze::tests
