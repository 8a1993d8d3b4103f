#include "schema/language/message.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"

namespace stanze {

Message::Message() = default;

Message::Message(Key key) : kind_(Kind::keyed), key_(key) {}

Message::Message(Key key, Arguments arguments)
    : kind_(Kind::keyed), key_(key), arguments_(std::move(arguments)) {}

Message Message::verbatim(std::string text) {
    Message message;
    message.text_ = std::move(text);
    return message;
}

Message Message::of_parts(Kind kind, std::vector<Message> parts, std::string separator) {
    Message message = verbatim(std::move(separator));
    message.kind_ = kind;
    for (Message& part : parts) {
        message.arguments_.emplace_back("", std::move(part));
    }
    return message;
}

Message Message::joined(std::vector<Message> parts, std::string separator) {
    return of_parts(Kind::joined, std::move(parts), std::move(separator));
}

Message Message::all_of(std::vector<Message> items) {
    return of_parts(Kind::all_of, std::move(items), "");
}

Message Message::any_of(std::vector<Message> items) {
    return of_parts(Kind::any_of, std::move(items), "");
}

std::string Message::in(Language language) const {
    if (kind_ == Kind::verbatim) {
        return text_;
    }
    if (kind_ == Kind::keyed) {
        const auto fill = [&](const Pattern::Blank& blank, std::string& whole) {
            const auto given = std::ranges::find(arguments_, blank.name, &Argument::name);
            if (given != arguments_.end()) {
                const std::string value = given->value.in(language);
                whole += blank.is_capitalised ? text::capitalised(value) : value;
            }
            return given != arguments_.end();
        };
        std::string whole;
        language.pack().message(key_).pattern.append_to(whole, std::cref(fill));
        return whole;
    }
    std::vector<std::string> parts;
    for (const Argument& part : arguments_) {
        if (std::string words = part.value.in(language); !words.empty()) {
            parts.push_back(std::move(words));
        }
    }
    return kind_ == Kind::joined
               ? text::join(parts, text_)
               : language.pack().series(
                     parts, kind_ == Kind::all_of ? Conjunction::all : Conjunction::any);
}

std::string in_words(Language language, Key key, Message::Arguments arguments) {
    return Message(key, std::move(arguments)).in(language);
}

}  // namespace stanze
