#include "world/rules/verbs.hpp"

#include <array>
#include <unordered_map>

#include "schema/text/text.hpp"
#include "world/rules/behaviour.hpp"

namespace stanze::world {
namespace {

template <class Noted>
void just_note(Turn& turn, const Action& /*action*/) {
    turn.note(Noted{});
}

using enum Verb::Shape;
using enum Verb::Prefers;

constexpr auto table = std::to_array<Verb>({
    {.name = "go",
     .synonyms = "walk",
     .shape = direction,
     .moves_something = true,
     .usage = "go DIRECTION",
     .help = "or just n, ne, up, in, or the exit's name",
     .perform = behaviour::go},
    {.name = "look",
     .synonyms = "l,look around",
     .usage = "look",
     .help = "the room, its exits and things, and who is here",
     .perform = just_note<happening::Looked>},
    {.name = "examine",
     .synonyms = "x,look at,inspect",
     .shape = thing,
     .usage = "examine THING",
     .help = "a closer look at a thing or a person",
     .perform = behaviour::examine},
    {.name = "take",
     .synonyms = "get,grab,pick up",
     .shape = thing,
     .prefers = not_held,
     .preposition = "from",
     .moves_something = true,
     .usage = "take THING",
     .help = "pick it up",
     .perform = behaviour::take},
    {.name = "drop",
     .synonyms = "put down",
     .shape = thing,
     .prefers = held,
     .moves_something = true,
     .usage = "drop THING",
     .help = "leave it here",
     .perform = behaviour::drop},
    {.name = "give",
     .synonyms = "hand",
     .shape = thing_and_target,
     .prefers = held,
     .preposition = "to",
     .moves_something = true,
     .usage = "give THING to NAME",
     .help = "hand it over",
     .perform = behaviour::give},
    {.name = "use",
     .shape = thing_and_maybe_target,
     .prefers = held,
     .preposition = "on",
     .usage = "use THING on THING",
     .help = "or use one thing by itself",
     .perform = behaviour::nothing},
    {.name = "inventory",
     .synonyms = "i,inv",
     .usage = "inventory",
     .help = "what you carry",
     .perform = just_note<happening::ListedInventory>},
    {.name = "say",
     .shape = words,
     .usage = "say TEXT",
     .help = "speak to the room; also @everyone TEXT",
     .perform = behaviour::say},
    {.name = "whisper",
     .shape = listener_and_words,
     .usage = "whisper NAME TEXT",
     .help = "speak to one person here; also @NAME TEXT",
     .perform = behaviour::whisper},
    {.name = "emote",
     .shape = words,
     .usage = "emote TEXT",
     .help = "act something out: emote waves",
     .perform = behaviour::emote},
    {.name = "who",
     .usage = "who",
     .help = "who is playing",
     .perform = just_note<happening::ListedPlayers>},
    {.name = "help",
     .usage = "help",
     .help = "this list",
     .perform = just_note<happening::AskedForHelp>},
    {.name = "quit",
     .usage = "quit",
     .help = "leave the game",
     .perform = just_note<happening::Quit>},
});

}  // namespace

std::span<const Verb> verbs() {
    return table;
}

const Verb* find_verb(std::string_view phrase) {
    static const auto by_phrase = [] {
        std::unordered_map<std::string_view, const Verb*> phrases;
        for (const Verb& verb : table) {
            phrases[verb.name] = &verb;
            for (const auto synonym : text::split(verb.synonyms, ',')) {
                phrases[synonym] = &verb;
            }
        }
        phrases.erase("");
        return phrases;
    }();
    const auto found = by_phrase.find(phrase);
    return found == by_phrase.end() ? nullptr : found->second;
}

std::string canonical_verb(std::string_view phrase, bool with_thing) {
    const Verb* verb = find_verb(phrase);
    if (verb != nullptr && verb->name == "look" && with_thing) {
        return "examine";
    }
    return std::string(verb != nullptr ? verb->name : phrase);
}

}  // namespace stanze::world
