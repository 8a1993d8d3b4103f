#include "frontends/cli/commands/link_text.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "frontends/sharing/qr_code.hpp"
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

// The blocks are the code's light squares, so without colour it needs a dark background.
std::string qr_code(const std::string& text) {
    const bool in_colour = ::isatty(STDOUT_FILENO) != 0;
    const std::optional<sharing::QrCode> code = sharing::QrCode::of(text);
    std::string lines;
    for (const std::string& row : code ? code->rows_of_half_blocks() : std::vector<std::string>{}) {
        lines += in_colour ? fmt::format("\x1b[97;40m{}\x1b[0m\n", row) : row + '\n';
    }
    return lines;
}

}  // namespace stanze::cli
