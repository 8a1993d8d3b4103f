#pragma once

#include <string>
#include <vector>

#include "agents/runtime/line_splitter.hpp"

namespace stanze::terminal {

// Splits standard input into lines.
class LineReader {
public:
    // Reads once, and returns the lines that this completes, blank ones included.
    std::vector<std::string> read();
    bool is_at_end() const { return is_at_end_; }

private:
    agents::LineSplitter splitter_;
    bool is_at_end_ = false;
};

}  // namespace stanze::terminal
