#include "server/parties/party_commands.hpp"

#include <algorithm>
#include <array>

#include "schema/text/text.hpp"
#include "server/parties/joining.hpp"
#include "server/parties/keeping.hpp"
#include "server/parties/listing.hpp"
#include "server/parties/seating.hpp"
#include "server/parties/settings.hpp"
#include "server/parties/spectating.hpp"

namespace stanze::server {
namespace {

struct OfAnybody {
    std::string_view word;
    std::string_view arguments;
    std::string_view purpose;
    void (*run)(Errand& errand, std::string_view arguments);
};

struct OfMembers {
    std::string_view word;
    std::string_view arguments;
    std::string_view purpose;
    void (*run)(Errand& errand, Party& party, std::string_view arguments);
};

void list_parties(Errand& errand, std::string_view /*arguments*/) {
    errand.answer(whats_on(errand.house, *errand.caller));
}

constexpr auto of_anybody = std::to_array<OfAnybody>({
    {"list", "", "see the parties", list_parties},
    {"new", "NAME [tag|king|timed] [private]", "make one, and be its host", found_party},
    {"join", "NAME", "take a free seat there, or else watch", join_party},
    {"watch", "NAME", "be a spectator there", watch_party},
    {"role", "[ROLE]", "see the roles, or choose one", choose_role},
    {"end", "NAME", "delete one that you are the host of, with its game", end_by_name},
});

constexpr auto of_members = std::to_array<OfMembers>({
    {"say", "TEXT", "talk to the whole party", say_to_party},
    {"follow", "ACTOR", "as a spectator, see what that actor sees", follow},
    {"sit", "[NAME]", "take a seat that is free or long left, or the one that NAME gave up", sit},
    {"stand", "", "give up your seat, and watch", stand},
    {"pass", "NAME", "in tag mode, hand your seat on", pass_seat},
    {"saves", "", "list the saves", list_saves},
    {"transcript", "[html]", "export what has happened", export_transcript},
    {"leave", "", "leave; your character and its things stay with the seat", leave},
});

constexpr auto of_the_host = std::to_array<OfMembers>({
    {"start", "", "begin the game", start},
    {"mode", "tag|king|timed [TIME]", "who gives seats: their actors, you, or the clock", set_mode},
    {"keyboard", "seat|everybody|vote", "in a story, who types", set_keyboard},
    {"seat", "NAME [ACTOR]", "give a member a free seat, or that actor's", assign_seat},
    {"unseat", "ACTOR", "make an actor a spectator", unseat},
    {"seats", "N", "set how many can act", set_seats},
    {"spectators", "N", "set how many can watch", set_spectators},
    {"invite", "NAME", "ask somebody in, even if the party is private", invite_to_party},
    {"expel", "NAME", "put somebody out until you invite them", expel},
    {"private", "", "let in only those whom you invite", make_private},
    {"public", "", "let anybody in", make_public},
    {"host", "NAME", "make another member the host", hand_over},
    {"save", "NAME", "keep the game as it is now", save_game},
    {"load", "NAME", "go back to a save", load_game},
    {"forget", "NAME", "delete a save", forget_save},
});

void show_help(Errand& errand) {
    std::string text;
    const auto add = [&, prefix = errand.typed("party")](std::string_view heading,
                                                         const auto& commands) {
        text += heading;
        for (const auto& [word, arguments, purpose, run] : commands) {
            text += fmt::format("\n  {} {}{}{}: {}", prefix, word, arguments.empty() ? "" : " ",
                                arguments, purpose);
        }
    };
    add("A party has a game of its own. Anybody can:", of_anybody);
    add("\nIts members can:", of_members);
    add("\nIts host can:", of_the_host);
    errand.answer(notice(text));
}

}  // namespace

void party_command(Errand& errand, std::string_view line) {
    const auto [word, arguments] = text::first_word(line);
    Party* party = errand.house.parties.of(errand.caller->account);
    const auto* open = std::ranges::find(of_anybody, word, &OfAnybody::word);
    const auto* common = std::ranges::find(of_members, word, &OfMembers::word);
    const auto* reserved = std::ranges::find(of_the_host, word, &OfMembers::word);
    if (word.empty()) {
        errand.answer(party != nullptr ? account_of(errand.house, *party, errand.caller->account)
                                       : whats_on(errand.house, *errand.caller));
    } else if (word == "help") {
        show_help(errand);
    } else if (open != of_anybody.end()) {
        open->run(errand, arguments);
    } else if (common == of_members.end() && reserved == of_the_host.end()) {
        deny(R"(There is no "{0} {1}". "{0} help" lists what there is.)", errand.typed("party"),
             word);
    } else if (party == nullptr) {
        deny(R"(You are in no party. Make one with "{0} new NAME", or see "{0} list".)",
             errand.typed("party"));
    } else if (common != of_members.end()) {
        common->run(errand, *party, arguments);
    } else {
        as_host(errand, *party, line,
                [&, given = arguments] { reserved->run(errand, *party, given); });
    }
}

}  // namespace stanze::server
