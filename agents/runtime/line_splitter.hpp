#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stanze::agents {

// This cuts a stream of bytes into clean lines. It keeps only so much of an endless line that the
// line will be refused as too long.
class LineSplitter {
public:
    // Returns the lines that these bytes complete. Pass no bytes at the end, to get the last line.
    std::vector<std::string> split(std::string_view bytes);

private:
    std::string partial_;
    bool is_after_return_ = false;
};

}  // namespace stanze::agents
