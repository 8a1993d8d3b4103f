#include "world/story/play/story_input.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/story/play/player_files.hpp"
#include "world/story/play/styled_text.hpp"

namespace stanze::story {
namespace {

using Kind = StoryInput::Kind;

struct StoryCommand {
    std::string_view word;
    Kind kind;
    Key help;  // It is the arguments, a tab, and what the command does.
};

constexpr auto vocabulary = std::to_array<StoryCommand>({
    {"everyone", Kind::speech, "story.help_everyone"_msg},
    {"me", Kind::speech, "story.help_me"_msg},
    {"who", Kind::who, "story.help_who"_msg},
    {"status", Kind::status, "story.help_status"_msg},
    {"again", Kind::again, "story.help_again"_msg},
    {"link", Kind::link, "story.help_link"_msg},
    {"click", Kind::click, "story.help_click"_msg},
    {"cancel", Kind::cancel, "story.help_cancel"_msg},
    {"files", Kind::files, "story.help_files"_msg},
    {"show", Kind::show, "story.help_show"_msg},
    {"export", Kind::export_file, "story.help_export"_msg},
    {"import", Kind::import_file, "story.help_import"_msg},
    {"data", Kind::data, "story.help_data"_msg},
    {"delete", Kind::remove, "story.help_delete"_msg},
    {"new", Kind::new_game, "story.help_new"_msg},
    {"quit", Kind::quit, "story.help_quit"_msg},
    {"help", Kind::help, "story.help_help"_msg},
});

// An @ by itself asks for help.
Kind kind_of_command(const world::ParsedInput& input) {
    const auto* known = std::ranges::find(vocabulary, input.word, &StoryCommand::word);
    if (known != vocabulary.end()) {
        return known->kind;
    }
    return input.word.empty() && input.rest.empty() ? Kind::help : Kind::speech;
}

// Returns none unless all the words are numbers.
std::vector<Word> numbers_in(std::string_view text) {
    std::vector<Word> numbers;
    for (const std::string_view word : text::split(text, ' ')) {
        const auto [end, error] = std::from_chars(word.begin(), word.end(), numbers.emplace_back());
        if (error != std::errc{} || end != word.end()) {
            return {};
        }
    }
    return numbers;
}

// A last word may say which kind of window is meant.
Result<cause::Any, Message> click_in(std::string_view text) {
    const std::size_t last_word = text.rfind(' ') + 1;
    std::optional<glk::WindowType> type;
    if (const std::string_view word = text.substr(last_word); word == "grid" || word == "picture") {
        type = word == "grid" ? glk::WindowType::grid : glk::WindowType::graphics;
        text = text::trimmed(text.substr(0, last_word));
    }
    const std::vector<Word> numbers = numbers_in(text);
    if (numbers.size() != 2) {
        return fail(Message("story.click_where"_msg));
    }
    return cause::Clicked{numbers[0], numbers[1], type};
}

}  // namespace

// A story has no ids for a command to name, so a command is typed as it stands.
StoryInput story_input_of(const world::ParsedInput& input) {
    if (input.speech) {
        return {Kind::speech};
    }
    if (input.is_line() && input.is_marked) {
        return {kind_of_command(input), input.rest};
    }
    const std::string line = world::as_line(input.input);
    return {Kind::type, line.substr(input.is_line() && line.starts_with("@@") ? 1 : 0)};
}

bool is_story_command(const world::ParsedInput& input) {
    return kind_of_command(input) != Kind::speech;
}

std::vector<std::string> command_words() {
    return world::transformed(vocabulary,
                              [](const StoryCommand& own) { return std::string(own.word); });
}

Event help(Key heading, Language language) {
    std::string lines = in_words(language, heading);
    for (const StoryCommand& command : vocabulary) {
        const std::string row = in_words(language, command.help);
        const std::size_t tab = std::min(row.find('\t'), row.size());
        lines +=
            fmt::format("\n  @{:<14} {}", fmt::format("{} {}", command.word, row.substr(0, tab)),
                        text::trimmed(row.substr(std::min(tab + 1, row.size()))));
    }
    Event event = fixed_narration({lines, in_words(language, "story.help_double_at"_msg)});
    event.kind = EventKind::notice;
    return event;
}

bool sets_story_going(const StoryInput& asked) {
    return asked.kind == Kind::type || asked.kind == Kind::link || asked.kind == Kind::click ||
           asked.kind == Kind::cancel || asked.kind == Kind::new_game;
}

Result<cause::Any, Message> cause_for(const SavedPlayer& player, const StoryInput& asked,
                                      std::uint64_t seed) {
    const std::vector<Word> numbers = numbers_in(asked.text);
    if (asked.kind == Kind::new_game && text::folded(asked.text) != "game") {
        return fail(Message("story.confirm_new_game"_msg));
    }
    if (asked.kind == Kind::new_game || player.prompt.kind == Prompt::Kind::new_game) {
        return cause::Start{seed};
    }
    switch (asked.kind) {
        case Kind::link:
            if (numbers.size() != 1) {
                return fail(Message("story.link_which"_msg));
            }
            return cause::Followed{numbers[0]};
        case Kind::click:
            return click_in(asked.text);
        case Kind::cancel:
            return cause::Declined{};
        default:
            break;
    }
    if (player.prompt.kind != Prompt::Kind::file_name) {
        return cause::Typed{asked.text};
    }
    auto name = player_files::name_for_prompt(player, asked.text);
    if (!name) {
        return fail(name.error());
    }
    return cause::NamedFile{std::move(*name)};
}

}  // namespace stanze::story
