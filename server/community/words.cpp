#include "server/community/words.hpp"

#include <algorithm>
#include <array>

#include "schema/text/text.hpp"
#include "server/community/moderation.hpp"
#include "server/community/profiles.hpp"
#include "server/parties/listing.hpp"
#include "server/parties/party_commands.hpp"
#include "server/parties/seating.hpp"
#include "server/parties/spectating.hpp"
#include "world/company/chat.hpp"

namespace stanze::server {
namespace {

using Handler = void (*)(Errand& errand, std::string_view rest);

struct Word {
    std::string_view word;
    Handler handler;
    bool is_of_the_lobby = false;
};

constexpr auto words = std::to_array<Word>({
    {"party", party_command},
    {"profile", profile},
    {"ignore", ignore},
    {"unignore", unignore},
    {"recap", recap},
    {"mod", moderation},
    {"roles", choose_role, true},
    {"become", choose_role, true},
});

text::Headed parts_of(const Input& input) {
    const auto* command = std::get_if<Command>(&input);
    return command != nullptr ? text::Headed{command->verb, command->text}
                              : text::first_word(std::get<Line>(input).text);
}

const Word* word_in(House& house, const Visitor& visitor, const Input& input) {
    const std::string first = parts_of(input).word;
    const bool is_marked = first.starts_with('@');
    const auto* word =
        std::ranges::find(words, std::string_view(first).substr(is_marked ? 1 : 0), &Word::word);
    if (word == words.end() || (word->is_of_the_lobby && !visitor.standing.lobby)) {
        return nullptr;
    }
    Venue& venue = house.venue_of(visitor);
    if (!is_marked) {
        return venue.game().claims(first) ? nullptr : word;
    }
    // An NPC, or a player from before the word was ours, can still be whispered to.
    const bool is_a_name =
        std::holds_alternative<Line>(input) && word->word != "party" &&
        std::ranges::any_of(venue.view_for(visitor).scene.people, [&](const PersonView& person) {
            return text::folded(person.name) == word->word;
        });
    return is_a_name ? nullptr : word;
}

// A story repeats what it is given, so typing into a shared one is a way of speaking.
bool is_muted_at_the_keyboard(House& house, const Visitor& visitor, const Input& input) {
    const auto* line = std::get_if<Line>(&input);
    const std::string verb =
        line != nullptr && line->text.starts_with('@') ? world::chat::verb_in(input) : "";
    return house.rules.programme.is_story && visitor.place.game > open_game &&
           house.is_muted(*visitor.member) &&
           std::ranges::count(std::array{"quit", "who", "help", "again", "status"}, verb) == 0;
}

}  // namespace

const std::vector<std::string>& community_words() {
    static const auto all = [] {
        std::vector<std::string> found;
        for (const Word& word : words) {
            if (!word.is_of_the_lobby) {
                found.emplace_back(word.word);
            }
        }
        return found;
    }();
    return all;
}

bool is_for_the_community(House& house, const Visitor& visitor, const Input& input) {
    return word_in(house, visitor, input) != nullptr || is_of_spectators(house, visitor, input) ||
           is_muted_at_the_keyboard(house, visitor, input);
}

void attend_to(Errand& errand, const Visitor& visitor, const Input& input) {
    if (const Word* word = word_in(errand.house, visitor, input)) {
        word->handler(errand, parts_of(input).rest);
    } else if (is_muted_at_the_keyboard(errand.house, visitor, input)) {
        errand.require_a_voice();
    } else {
        attend_to_spectators(errand, visitor, input);
    }
}

void add_to_help(const Visitor& visitor, const Input& input, bool is_story,
                 world::Outcome& outcome) {
    const auto* line = std::get_if<Line>(&input);
    const bool is_marked = is_story && !visitor.standing.lobby;
    if (line != nullptr && line->text == (is_marked ? "@help" : "help")) {
        outcome.tellings.push_back(world::chat::to(
            visitor.place.character,
            notice(fmt::format(
                "With others: {0}party help, {0}profile, {0}ignore NAME, {0}recap{1}.",
                is_marked ? "@" : "",
                visitor.member->rank == Rank::player ? "" : (is_marked ? ", @mod" : ", mod")))));
    }
}

std::vector<std::string> actions_of(House& house, const Visitor& visitor) {
    std::vector<std::string> lines;
    if (!visitor.place.is_watching) {
        lines = house.venue_of(visitor).game().actions(visitor.place.character);
    }
    if (visitor.standing.lobby || visitor.place.is_watching) {
        for (const Option& option : options_for(house, visitor.member->account)) {
            lines.push_back(option.command.verb + ' ' + option.command.text);
        }
    }
    return lines;
}

}  // namespace stanze::server
