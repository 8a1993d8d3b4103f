#pragma once

#include <string>
#include <vector>

#include "agents/runtime/line_splitter.hpp"

namespace stanze::terminal {

// The lines of standard input.
class LineReader {
public:
    // Reads once, and returns the lines that this completes and that are not blank.
    std::vector<std::string> read();

    // The same with the blank ones, which mean something to a story.
    std::vector<std::string> read_with_blanks();
    bool is_at_end() const { return is_at_end_; }

private:
    agents::LineSplitter splitter_;
    bool is_at_end_ = false;
};

}  // namespace stanze::terminal
