#pragma once

#include <optional>
#include <string>
#include <vector>

namespace stanze::sharing {

class QrCode {
public:
    // Scanners want this many light squares on every side.
    static constexpr int quiet_zone = 4;

    // Returns nothing if the text is empty or too long.
    static std::optional<QrCode> of(const std::string& text);

    int side() const { return side_; }

    // All is light outside the code.
    bool is_dark(int x, int y) const;

    // Each row of text draws two rows of the code. The blocks are its light squares.
    std::vector<std::string> rows_of_half_blocks(int margin = quiet_zone) const;

private:
    int side_ = 0;
    std::vector<bool> dark_;
};

}  // namespace stanze::sharing
