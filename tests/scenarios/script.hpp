#pragma once

#include <map>
#include <string>
#include <vector>

// A scenario file is a list of steps, each followed by all that anybody reads because of it:
//
//   world tests/worlds/mill.json    comes first
//   join Ada Bo                     what they read on the way in is not checked
//   Ada> take scoop                 a player who is not there joins first
//   Ada< You take the tin scoop.    a player with no such line must read nothing
//   Bo< ...                         any number of lines
//   vanish Ada                      her connection ends without a word
//   restart                         the server stops, and starts on the same data
namespace stanze::tests {

using Lines = std::vector<std::string>;

struct Step {
    int line = 0;
    std::string word;  // A keyword, or a player's name and ">".
    std::string rest;
    std::map<std::string, Lines> expected;
};

std::vector<Step> parse_script(const std::string& text);

}  // namespace stanze::tests
