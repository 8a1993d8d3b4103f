#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stanze::agents {

// Typed lines from a stream of bytes. Of an endless line it keeps only enough for it to be refused.
class LineSplitter {
public:
    // The lines that these bytes complete. No bytes mark the end, which completes the last.
    std::vector<std::string> split(std::string_view bytes);

private:
    std::string partial_;
    bool is_after_return_ = false;
};

}  // namespace stanze::agents
