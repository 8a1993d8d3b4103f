#include "world/input.hpp"

#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "schema/text/word_map.hpp"
#include "world/game.hpp"

namespace stanze::world {
namespace {

struct CommonWords {
    explicit CommonWords(Language language) {
        for (const Language source : {language, in_english}) {
            for (const auto& [id, words] : source.pack().table("common_words").rows) {
                for (const std::string& word : words) {
                    ids.emplace(text::folded(word), id);
                    ids.emplace(text::join(text::plain_words(word), " "), id);
                }
            }
        }
    }

    WordMap<std::string> ids;
};

// The text is "NAME WORDS" or "@NAME WORDS".
Speech whisper_in(std::string_view text) {
    const bool names_player = text.starts_with('@');
    text.remove_prefix(names_player ? 1 : 0);
    const std::string_view name = text.substr(0, text.find(' '));
    return {.kind = EventKind::whispered,
            .verb = "whisper",
            .words = std::string(text::trimmed(text.substr(name.size()))),
            .name = std::string(name.substr(0, name.find_last_not_of(":,") + 1)),
            .names_player = names_player};
}

std::optional<Speech> speech_with(std::string_view verb, const std::string& rest, Language language,
                                  const EntityId& listener = {}) {
    if (verb == "say" || verb == "emote") {
        return Speech{verb == "say" ? EventKind::said : EventKind::emoted, std::string(verb), rest};
    }
    if (verb != "whisper") {
        return std::nullopt;
    }
    if (!listener.empty()) {
        return Speech{EventKind::whispered, "whisper", rest, listener};
    }
    const auto [first, others] = text::first_word(rest);
    const bool has_link = common_word(first, language) == "to" && !others.empty();
    return whisper_in(has_link ? others : std::string_view(rest));
}

// Speech runs to the end of the line, and stays as it was typed.
std::optional<Speech> speech_in(std::string_view line, const ParsedInput& read) {
    const std::string& word = read.verb;
    if (word == "me" && (read.is_marked || line.starts_with('/'))) {
        return speech_with("emote", read.rest, read.language);
    }
    if (!line.starts_with('@')) {
        return word == "shout" ? Speech{EventKind::said, word, read.rest}
                               : speech_with(word, read.rest, read.language);
    }
    if (word == "everyone") {
        return speech_with("say", read.rest, read.language);
    }
    // Every game has these three, and no player has one as a name.
    if (read.rest.empty() && (word == "who" || word == "help" || word == "quit")) {
        return std::nullopt;
    }
    return whisper_in(line.substr(1));
}

}  // namespace

std::string_view common_word(std::string_view words, Language language) {
    const auto& ids = per_language<CommonWords>(language).ids;
    const auto found = ids.find(words);
    return found == ids.end() ? std::string_view{} : found->second;
}

ParsedInput read_input(Input input, const Game* game,
                       const std::function<bool(const ParsedInput&)>& is_server_command,
                       Language language) {
    ParsedInput read{std::move(input), language};
    const auto* command = std::get_if<Command>(&read.input);
    const std::string_view line =
        command != nullptr ? command->verb : std::get<Line>(read.input).text;
    const std::string_view first = command != nullptr ? line : line.substr(0, line.find(' '));
    const bool has_two_marks = line.starts_with("@@");
    read.is_marked = line.starts_with('@') && !has_two_marks;
    read.rest = command != nullptr ? std::string_view(command->text)
                                   : text::trimmed(line.substr(first.size()));
    if (const std::string_view word = first.substr(read.is_marked ? 1 : 0);
        text::is_plain_word(word)) {
        read.word = word;
    } else if (!has_two_marks) {
        read.word = text::join(text::words(word), " ");
    }
    const std::string_view common = command != nullptr ? "" : common_word(read.word, language);
    read.verb = common.empty() ? std::string_view(read.word) : common;

    const auto is_claimed = [&] { return game != nullptr && !has_two_marks && game->claims(read); };
    const bool may_be_ours = read.is_marked || game == nullptr || !game->takes_every_line();
    if (may_be_ours && is_server_command && is_server_command(read)) {
        read.is_server_command = read.is_marked || !is_claimed();
    } else if (command != nullptr) {
        read.speech = speech_with(command->verb, command->text, language, command->target);
    } else if (may_be_ours) {
        read.asks_for_help = read.verb == "help" && read.rest.empty();
        read.speech = speech_in(line, read);
        if (read.speech && is_claimed()) {
            read.speech.reset();
        }
    }
    return read;
}

std::string as_typed_in(const Game& game, const std::string& server_command, Language language) {
    const auto read =
        read_input(Line{server_command}, &game, [](const auto&) { return true; }, language);
    return read.is_server_command ? server_command : '@' + server_command;
}

std::string as_line(const Input& input) {
    if (const auto* command = std::get_if<Command>(&input)) {
        return text::single_line(fmt::format("{} {} {} {} {}", command->verb, command->direction,
                                             command->thing.value, command->target.value,
                                             command->text));
    }
    return std::get<Line>(input).text;
}

}  // namespace stanze::world
