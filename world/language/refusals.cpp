#include "world/language/refusals.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/english.hpp"

namespace stanze::world {
namespace {

std::string choices(const State& state, const std::vector<Ref>& candidates) {
    constexpr std::size_t most_choices = 8;
    std::vector<std::string> names;
    for (const Ref ref : candidates) {
        if (std::string name = english::the(state, ref);
            names.size() < most_choices && std::ranges::count(names, name) == 0) {
            names.push_back(std::move(name));
        }
    }
    return english::series(names, "or");
}

}  // namespace

std::string word_refusal(const State& state, const Refusal& refusal) {
    constexpr std::size_t longest_echo = 80;
    const std::string_view word = text::head(refusal.word, longest_echo);
    const auto the = [&](std::size_t n) { return english::the(state, refusal.about.at(n)); };
    const auto subject = [&] { return english::subject(state, refusal.about.at(0)); };

    using enum Refusal::Reason;
    switch (refusal.reason) {
        case empty:
            return R"(Type a command, or "help" for a list.)";
        case unknown_verb:
            return fmt::format(R"(I don't know the command "{}". Type "help" for a list.)", word);
        case unknown_noun:
            return fmt::format(R"(You see no "{}" here.)", word);
        case ambiguous:
            return fmt::format("Which do you mean: {}?", choices(state, refusal.about));
        case extra_words:
            return fmt::format(R"(Type "{}" by itself.)", word);
        case needs_thing:
        case needs_words:
            return fmt::format("What do you want to {}?", word);
        case needs_target:
            return fmt::format("Whom do you want to {} {} to?", word, the(0));
        case needs_direction:
            return "Which way do you want to go?";
        case needs_listener:
            return "Whom do you want to whisper to? Write @NAME TEXT.";
        case off_stage:
            return "You are not in any room.";
        case not_here:
            return "You don't see that here.";
        case no_exit:
            return "You can't go that way. " + describe::exits(state, refusal.about.at(0));
        case barred:
            return "You can't go that way just now.";
        case fixed:
            return fmt::format("You can't move {}.", the(0));
        case is_somebody:
            return fmt::format("{} would rather not be carried.", subject());
        case is_nobody:
            return fmt::format("{} is not a person.", subject());
        case is_self:
            return "You mutter to yourself.";
        case already_held:
            return fmt::format("You already have {}.", the(0));
        case not_held:
            return fmt::format("You aren't carrying {}.", the(0));
        case held_by_another:
            return fmt::format("{} has {}.", subject(), the(1));
        case unwanted:
            return fmt::format("{} doesn't want {}.", subject(), the(1));
        case listener_absent:
            return fmt::format(R"(Nobody called "{}" is here, so nothing was whispered.)", word);
        case nothing_happens:
            break;
    }
    return "Nothing happens.";
}

}  // namespace stanze::world
