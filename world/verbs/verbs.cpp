#include "world/verbs/verbs.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "schema/text/text.hpp"
#include "world/verbs/behaviour.hpp"

namespace stanze::world {
namespace {

using happening::Report;

template <Report Which>
Tried report(Turn& turn, const Action& /*action*/) {
    turn.note(Which);
    return {};
}

Tried quit(Turn& turn, const Action& /*action*/) {
    turn.note(happening::Quit{});
    return {};
}

using enum Verb::Shape;

constexpr auto table = std::to_array<Verb>({
    {.name = "go",
     .synonyms = "walk",
     .kin = "go to,go through,go into,head,run,enter,climb,descend,walk to,return to,go back to",
     .shape = direction,
     .moves_something = true,
     .usage = "go DIRECTION (or just n, ne, up), go to ROOM",
     .group = "Move",
     .perform = behaviour::go},
    {.name = "step in",
     .kin = "step on,step into,step onto,stand in,stand on",
     .shape = thing,
     .usage = "step in PLACE",
     .group = "Move",
     .perform = behaviour::step_in},
    {.name = "step out of",
     .kin = "step off",
     .shape = thing,
     .works_from_afar = true,
     .usage = "step out of PLACE",
     .group = "Move",
     .perform = behaviour::step_out},
    {.name = "wait",
     .synonyms = "z",
     .kin = "sleep,rest",
     .shape = maybe_words,
     .usage = "wait",
     .group = "Move",
     .perform = behaviour::wait},
    {.name = "look",
     .synonyms = "l,look around",
     .kin = "exits",
     .works_from_afar = true,
     .usage = "look",
     .group = "Look",
     .perform = behaviour::look},
    {.name = "examine",
     .synonyms = "x,look at,inspect",
     .kin = "read,check,study,watch,describe",
     .shape = thing,
     .works_from_afar = true,
     .usage = "examine THING",
     .group = "Look",
     .perform = behaviour::examine},
    {.name = "search",
     .kin = "look in,look inside,look into,look under,look behind,look through,rummage,rummage in",
     .shape = maybe_thing,
     .usage = "search",
     .group = "Look",
     .perform = behaviour::search},
    {.name = "inventory",
     .synonyms = "i,inv",
     .usage = "inventory",
     .group = "Look",
     .perform = behaviour::inventory},
    {.name = "take",
     .synonyms = "get,grab,pick up",
     .kin = "pick,carry,collect,fetch,take out,get out,steal,lift",
     .shape = thing,
     .prefers = Verb::Prefers::not_held,
     .preposition = "from",
     .moves_something = true,
     .usage = "take",
     .group = "Things",
     .perform = behaviour::take},
    {.name = "drop",
     .synonyms = "put down",
     .kin = "discard,leave,throw away,set down",
     .shape = thing,
     .prefers = Verb::Prefers::held,
     .moves_something = true,
     .usage = "drop",
     .group = "Things",
     .perform = behaviour::drop},
    {.name = "put",
     .kin = "place,insert,set,stow",
     .shape = thing_and_target,
     .prefers = Verb::Prefers::held,
     .moves_something = true,
     .usage = "put A in B",
     .group = "Things",
     .perform = behaviour::put},
    {.name = "use",
     .kin = "apply,operate",
     .shape = thing_and_maybe_target,
     .prefers = Verb::Prefers::held,
     .preposition = "on",
     .usage = "use A on B",
     .group = "Things",
     .perform = behaviour::use},
    {.name = "combine",
     .kin = "attach,join,tie,connect,mix,fasten",
     .shape = thing_and_target,
     .prefers = Verb::Prefers::held,
     .preposition = "with",
     .usage = "combine A with B",
     .group = "Things",
     .perform = behaviour::combine},
    {.name = "open",
     .kin = "open up",
     .shape = thing_and_maybe_target,
     .usage = "open",
     .group = "Things",
     .perform = behaviour::open},
    {.name = "close",
     .synonyms = "shut",
     .shape = thing,
     .usage = "close",
     .group = "Things",
     .perform = behaviour::close},
    {.name = "lock",
     .shape = thing_and_maybe_target,
     .preposition = "with",
     .usage = "lock",
     .group = "Things",
     .perform = behaviour::lock},
    {.name = "unlock",
     .shape = thing_and_maybe_target,
     .preposition = "with",
     .usage = "unlock",
     .group = "Things",
     .perform = behaviour::unlock},
    {.name = "light",
     .kin = "turn on,switch on,ignite,light up",
     .shape = thing_and_maybe_target,
     .prefers = Verb::Prefers::held,
     .preposition = "with",
     .usage = "light",
     .group = "Things",
     .perform = behaviour::light},
    {.name = "extinguish",
     .kin = "turn off,switch off,put out,blow out,snuff,douse",
     .shape = thing,
     .prefers = Verb::Prefers::held,
     .usage = "extinguish",
     .group = "Things",
     .perform = behaviour::extinguish},
    {.name = "eat",
     .kin = "taste,consume,bite",
     .shape = thing,
     .prefers = Verb::Prefers::held,
     .usage = "eat",
     .group = "Things",
     .perform = behaviour::consume},
    {.name = "drink",
     .kin = "sip",
     .shape = thing,
     .prefers = Verb::Prefers::held,
     .usage = "drink",
     .group = "Things",
     .perform = behaviour::consume},
    {.name = "wear",
     .synonyms = "put on",
     .kin = "don,try on",
     .shape = thing,
     .prefers = Verb::Prefers::held,
     .usage = "wear",
     .group = "Things",
     .perform = behaviour::wear},
    {.name = "take off",
     .kin = "remove,doff",
     .shape = thing,
     .prefers = Verb::Prefers::held,
     .usage = "take off",
     .group = "Things",
     .perform = behaviour::take_off},
    {.name = "say",
     .kin = "shout",
     .shape = speech,
     .usage = "say TEXT (or @everyone TEXT)",
     .group = "Speak",
     .perform = behaviour::say},
    {.name = "whisper",
     .shape = listener_and_speech,
     .works_from_afar = true,
     .usage = "whisper NAME TEXT (or @NAME TEXT)",
     .group = "Speak",
     .perform = behaviour::whisper},
    {.name = "emote",
     .shape = speech,
     .usage = "emote TEXT",
     .group = "Speak",
     .perform = behaviour::emote},
    {.name = "talk",
     .synonyms = "talk to,talk with,speak to,speak with",
     .kin = "speak,chat,chat to,chat with,greet,hello",
     .shape = thing_and_topic,
     .prefers = Verb::Prefers::person,
     .usage = "talk to NAME",
     .group = "People",
     .perform = behaviour::talk},
    {.name = "choose",
     .kin = "answer,reply",
     .shape = maybe_words,
     .usage = "a NUMBER to answer",
     .group = "People",
     .perform = behaviour::choose},
    {.name = "ask",
     .kin = "tell,question",
     .shape = thing_and_topic,
     .prefers = Verb::Prefers::person,
     .usage = "ask NAME about TOPIC",
     .group = "People",
     .perform = behaviour::ask},
    {.name = "give",
     .synonyms = "hand",
     .kin = "pass,show,feed,hand over",
     .shape = thing_and_target,
     .prefers = Verb::Prefers::held,
     .preposition = "to",
     .moves_something = true,
     .usage = "give THING to NAME",
     .group = "People",
     .perform = behaviour::give},
    {.name = "attack",
     .kin = "hit,kill,fight,strike,punch,stab,kick",
     .shape = thing_and_maybe_target,
     .prefers = Verb::Prefers::person,
     .preposition = "with",
     .usage = "attack NAME",
     .group = "People",
     .perform = behaviour::attack},
    {.name = "offer",
     .kin = "trade,swap,exchange",
     .shape = thing_and_target,
     .prefers = Verb::Prefers::held,
     .preposition = "for",
     .works_from_afar = true,
     .usage = "offer MINE for THEIRS",
     .group = "Trade",
     .perform = behaviour::offer},
    {.name = "accept",
     .shape = maybe_thing,
     .prefers = Verb::Prefers::person,
     .works_from_afar = true,
     .usage = "accept",
     .group = "Trade",
     .perform = behaviour::accept},
    {.name = "decline",
     .kin = "refuse",
     .shape = maybe_thing,
     .prefers = Verb::Prefers::person,
     .works_from_afar = true,
     .usage = "decline",
     .group = "Trade",
     .perform = behaviour::decline},
    {.name = "actions",
     .kin = "verbs",
     .shape = maybe_thing,
     .works_from_afar = true,
     .usage = "actions",
     .group = "Stuck",
     .perform = behaviour::ponder},
    {.name = "journal",
     .kin = "j,quests,goals",
     .usage = "journal",
     .group = "Stuck",
     .perform = report<Report::journal>},
    {.name = "hint",
     .kin = "hints,clue",
     .usage = "hint",
     .group = "Stuck",
     .perform = behaviour::hint},
    {.name = "roles", .usage = "roles", .group = "Game", .perform = report<Report::roles>},
    {.name = "become",
     .kin = "be,play as",
     .shape = maybe_words,
     .usage = "become ROLE",
     .group = "Game",
     .perform = behaviour::become},
    {.name = "score",
     .kin = "status,health,points",
     .usage = "score",
     .group = "Game",
     .perform = report<Report::score>},
    {.name = "time", .usage = "time", .group = "Game", .perform = report<Report::time>},
    {.name = "who", .usage = "who", .group = "Game", .perform = report<Report::players>},
    {.name = "help",
     .kin = "commands",
     .usage = "help",
     .group = "Game",
     .perform = report<Report::commands>},
    {.name = "quit", .usage = "quit", .group = "Game", .perform = quit},
});

struct Meaning {
    const Verb* verb = nullptr;
    bool is_exact = false;
};

Meaning meaning_of(std::string_view phrase) {
    static const auto meanings = [] {
        std::unordered_map<std::string_view, Meaning> all;
        for (const Verb& verb : table) {
            all[verb.name] = {&verb, true};
            for (const auto synonym : text::split(verb.synonyms, ',')) {
                all[synonym] = {&verb, true};
            }
            for (const auto relative : text::split(verb.kin, ',')) {
                all[relative] = {&verb, false};
            }
        }
        all.erase("");
        return all;
    }();
    const auto found = meanings.find(phrase);
    return found == meanings.end() ? Meaning{} : found->second;
}

}  // namespace

std::span<const Verb> verbs() {
    return table;
}

const Verb* find_verb(std::string_view phrase) {
    return meaning_of(phrase).verb;
}

bool has_pages(std::string_view verb) {
    const Verb* known = find_verb(verb);
    return known != nullptr && (known->name == "look" || known->name == "examine" ||
                                known->name == "inventory" || known->name == "actions");
}

bool is_word_for_repeating(std::string_view word) {
    return word == "again" || word == "g";
}

std::string canonical_verb(std::string_view phrase, bool with_thing) {
    const auto [verb, is_exact] = meaning_of(phrase);
    if (!is_exact) {
        return std::string(phrase);
    }
    return std::string(verb->name == "look" && with_thing ? "examine" : verb->name);
}

}  // namespace stanze::world
