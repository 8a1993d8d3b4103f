#include "frontends/sharing/qr_code.hpp"

#include <array>
#include <memory>

#include <qrencode.h>

namespace stanze::sharing {

std::optional<QrCode> QrCode::of(const std::string& text) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> encoded(
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
    if (!encoded) {
        return std::nullopt;
    }
    QrCode code;
    code.side_ = encoded->width;
    for (int index = 0; index < code.side_ * code.side_; ++index) {
        code.dark_.push_back((encoded->data[index] & 1U) != 0);
    }
    return code;
}

bool QrCode::is_dark(int x, int y) const {
    const int index = (y * side_) + x;
    return x >= 0 && y >= 0 && x < side_ && y < side_ && dark_[static_cast<std::size_t>(index)];
}

std::vector<std::string> QrCode::rows_of_half_blocks(int margin) const {
    constexpr std::array blocks{"█", "▀", "▄", " "};
    std::vector<std::string> rows;
    for (int y = -margin; y < side_ + margin; y += 2) {
        std::string& row = rows.emplace_back();
        for (int x = -margin; x < side_ + margin; ++x) {
            row += blocks.at((is_dark(x, y) ? 2U : 0U) + (is_dark(x, y + 1) ? 1U : 0U));
        }
    }
    return rows;
}

}  // namespace stanze::sharing
