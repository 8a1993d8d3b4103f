#include "schema/protocol/request.hpp"

#include <vector>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze {
namespace {

std::vector<std::string*> texts_of(Line& line) {
    return {&line.text};
}

std::vector<std::string*> texts_of(Command& command) {
    return {&command.verb, &command.direction, &command.text, &command.cue};
}

}  // namespace

Result<Input> cleaned(Input input) {
    for (std::string* field : std::visit([](auto& held) { return texts_of(held); }, input)) {
        *field = text::single_line(*field);
        if (text::count_characters(*field) > limits::line_characters) {
            return fail(fmt::format("That line is too long: the limit is {} characters.",
                                    limits::line_characters));
        }
    }
    return input;
}

}  // namespace stanze
