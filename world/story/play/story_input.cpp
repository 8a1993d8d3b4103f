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
    std::string_view arguments;
    std::string_view help;
};

constexpr auto vocabulary = std::to_array<StoryCommand>({
    {"everyone", Kind::speech, "TEXT", "speak to those in your room; @NAME TEXT whispers to one"},
    {"me", Kind::speech, "TEXT", "act something out"},
    {"who", Kind::who, "", "who is here, and who else is playing"},
    {"status", Kind::status, "", "the status line"},
    {"again", Kind::again, "", "what the story said last"},
    {"link", Kind::link, "N", "follow a link"},
    {"click", Kind::click, "X Y", "click on a grid or a picture"},
    {"cancel", Kind::cancel, "", "name no file, or erase what the story has typed for you"},
    {"files", Kind::files, "", "your saves and transcripts"},
    {"show", Kind::show, "NAME", "read a transcript"},
    {"export", Kind::export_file, "NAME", "get a file, in Base64"},
    {"import", Kind::import_file, "NAME", "bring in a save from another interpreter"},
    {"data", Kind::data, "TEXT", "a line of that save, in Base64"},
    {"delete", Kind::remove, "NAME", "delete a file"},
    {"new", Kind::new_game, "game", "start again, even if the story is stuck; your files stay"},
    {"quit", Kind::quit, "", "leave; your game waits for you"},
    {"help", Kind::help, "", "this list"},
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
Result<cause::Any> click_in(std::string_view text) {
    const std::size_t last_word = text.rfind(' ') + 1;
    std::optional<glk::WindowType> type;
    if (const std::string_view word = text.substr(last_word); word == "grid" || word == "picture") {
        type = word == "grid" ? glk::WindowType::grid : glk::WindowType::graphics;
        text = text::trimmed(text.substr(0, last_word));
    }
    const std::vector<Word> numbers = numbers_in(text);
    if (numbers.size() != 2) {
        return fail("Add how far across and how far down, as in @click 10 2.");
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

Event help(std::string_view heading) {
    std::string text = fmt::format("{} Every line goes to it, except these:", heading);
    for (const auto& [word, kind, arguments, about] : vocabulary) {
        text += fmt::format("\n  @{:<14} {}", fmt::format("{} {}", word, arguments), about);
    }
    Event event = fixed_narration({text, "To type an @ at the start of a line, double it."});
    event.kind = EventKind::notice;
    return event;
}

bool sets_story_going(const StoryInput& asked) {
    return asked.kind == Kind::type || asked.kind == Kind::link || asked.kind == Kind::click ||
           asked.kind == Kind::cancel || asked.kind == Kind::new_game;
}

Result<cause::Any> cause_for(const SavedPlayer& player, const StoryInput& asked,
                             std::uint64_t seed) {
    const std::vector<Word> numbers = numbers_in(asked.text);
    if (asked.kind == Kind::new_game && text::folded(asked.text) != "game") {
        return fail("To give up this game and start again, send @new game.");
    }
    if (asked.kind == Kind::new_game || player.prompt.kind == Prompt::Kind::new_game) {
        return cause::Start{seed};
    }
    switch (asked.kind) {
        case Kind::link:
            if (numbers.size() != 1) {
                return fail("Add the link's number, as in @link 2.");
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
