#include "frontends/cli/hosting/reload.hpp"

#include <iostream>

#include "frontends/cli/playing/joining.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {

std::string ask_for_reload(const ServerArguments& server) {
    const std::string answer = ask_server(server, server::Host::reload_request);
    const auto [word, rest] = text::first_word(answer);
    if (word.empty()) {
        throw Failure("The server did not answer. It may be of an older version.");
    }
    if (word != server::Host::success) {
        throw Failure(std::string(rest));
    }
    return text::printable(rest);
}

void reload(const ServerArguments& arguments) {
    std::cout << ask_for_reload(arguments) << '\n';
}

}  // namespace stanze::cli
