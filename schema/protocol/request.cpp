#include "schema/protocol/request.hpp"

#include <vector>

#include "schema/language/message.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze {
namespace {

std::vector<std::string*> texts_of(Line& line) {
    return {&line.text};
}

std::vector<std::string*> texts_of(Command& command) {
    std::vector texts{&command.verb, &command.direction, &command.text, &command.cue};
    for (Saying& saying : command.sayings) {
        texts.insert(texts.end(), {&saying.stock, &saying.text, &saying.job});
    }
    return texts;
}

}  // namespace

Result<Input> cleaned(Input input, Language language) {
    for (std::string* field : std::visit([](auto& held) { return texts_of(held); }, input)) {
        *field = text::single_line(*field);
        if (text::count_characters(*field) > limits::line_characters) {
            return fail(
                in_words(language, "input.too_long"_msg, {{"most", limits::line_characters}}));
        }
    }
    return input;
}

}  // namespace stanze
