#include "frontends/cli/commands/link_text.hpp"

#include <array>
#include <memory>

#include <fmt/core.h>
#include <qrencode.h>
#include <unistd.h>

#include "schema/protocol/web_link.hpp"
#include "schema/text/text.hpp"
#include "server/commands/web.hpp"

namespace stanze::cli {

std::string remarks_and_code(const WebAddress& address, const std::string& link,
                             std::string_view how_to_open) {
    const std::string remark = fmt::format("  {}\n", server::remark_on(address));
    if (address.reach != reaches::machine) {
        return remark + qr_code(link);
    }
    return remark + text::printable(fmt::format(
                        "  To let in phones on the local network, start with --web-listen, or {}\n",
                        how_to_open));
}

// Draws the code in lines of half blocks. The blocks are its light squares, so without colour it
// needs a dark background.
std::string qr_code(const std::string& text) {
    const bool in_colour = ::isatty(STDOUT_FILENO) != 0;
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
