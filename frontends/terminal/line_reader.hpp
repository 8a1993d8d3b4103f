#pragma once

#include <string>
#include <vector>

namespace stanze::terminal {

// The lines of standard input. Of an endless line it keeps only enough for it to be refused.
class LineReader {
public:
    // Reads once, and returns the lines that this completes and that are not blank.
    std::vector<std::string> read();

    // The same with the blank ones, which mean something to a story.
    std::vector<std::string> read_with_blanks();
    bool is_at_end() const { return is_at_end_; }

private:
    std::string partial_;
    bool is_after_return_ = false;
    bool is_at_end_ = false;
};

}  // namespace stanze::terminal
