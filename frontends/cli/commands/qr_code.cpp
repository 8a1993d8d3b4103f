#include "frontends/cli/commands/qr_code.hpp"

#include <array>
#include <memory>

#include <qrencode.h>

#include "schema/result.hpp"

namespace stanze::cli {

std::string qr_code(const std::string& text, bool in_colour) {
    constexpr int margin = 3;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
    if (!code) {
        throw Failure("The address does not fit into a QR code.");
    }
    const int side = code->width;
    const auto is_light = [&](int x, int y) {
        return x < 0 || y < 0 || x >= side || y >= side || (code->data[(y * side) + x] & 1U) == 0;
    };
    std::string lines;
    for (int y = -margin; y < side + margin; y += 2) {
        lines += in_colour ? "\x1b[97;40m" : "";
        for (int x = -margin; x < side + margin; ++x) {
            lines += std::array{" ", "▄", "▀", "█"}.at((is_light(x, y) ? 2U : 0U) +
                                                       (is_light(x, y + 1) ? 1U : 0U));
        }
        lines += in_colour ? "\x1b[0m\n" : "\n";
    }
    return lines;
}

}  // namespace stanze::cli
