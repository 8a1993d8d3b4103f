#include <iostream>

#include <fmt/format.h>

#include "frontends/cli/playing/joining.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {

void moderate(const ModArguments& arguments) {
    const auto line = cleaned(Line{
        fmt::format("{} {}", server::Host::moderation_request, fmt::join(arguments.words, " "))});
    if (!line) {
        throw WrongCall(line.error());
    }
    const auto answer =
        protocol::decode_update(ask_server(arguments.server, std::get<Line>(*line).text));
    if (!answer || answer->events.empty()) {
        throw Failure("The server did not answer. It may be of an older version.");
    }
    if (answer->events.back().kind == EventKind::refusal) {
        throw Failure(answer->events.back().text);
    }
    std::cout << text::printable(text_of(answer->events)) << '\n';
}

}  // namespace stanze::cli
