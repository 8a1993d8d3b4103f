#include "server/parties/keeping.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "schema/text/text.hpp"
#include "server/community/times.hpp"
#include "server/coordinator/carrying_over.hpp"
#include "server/coordinator/usher.hpp"
#include "server/parties/transcript.hpp"

namespace stanze::server {
namespace {

// So that a load can be undone.
constexpr const char* automatic_save = "before-load";

auto find_save(Party& party, std::string_view name) {
    return std::ranges::find(party.saves, text::folded(name),
                             [](const Save& save) { return text::folded(save.name); });
}

std::string name_of_save(Errand& errand, Party& party, std::string_view name) {
    const auto save = find_save(party, name);
    if (save == party.saves.end()) {
        deny(R"(There is no save called "{}". "{} saves" lists those that there are.)", name,
             errand.typed("party"));
    }
    return save->name;
}

void delete_save(Errand& errand, Party& party, std::string_view name) {
    if (const auto old = find_save(party, name); old != party.saves.end()) {
        errand.writes().emplace_back(DeletedSave{party.game, old->name});
        party.saves.erase(old);
    }
}

void keep(Errand& errand, Party& party, std::string_view name) {
    delete_save(errand, party, name);
    party.saves.push_back({party.game, std::string(name), errand.house.now()});
    errand.writes().emplace_back(party.saves.back());
}

void require_start(const Party& party) {
    if (!party.has_started) {
        deny("The party has not started yet.");
    }
}

}  // namespace

void save_game(Errand& errand, Party& party, std::string_view name) {
    require_start(party);
    if (name.empty() || text::count_characters(name) > limits::name_characters) {
        deny("Give the save a name, of at most {} characters.", limits::name_characters);
    }
    const bool replaces = find_save(party, name) != party.saves.end();
    if (!replaces && party.saves.size() >= limits::saves_of_a_party) {
        deny(R"(A party keeps at most {} saves. "{} forget NAME" deletes one.)",
             limits::saves_of_a_party, errand.typed("party"));
    }
    errand.require_a_voice();
    keep(errand, party, name);
    errand.tell(party,
                notice(fmt::format(R"(The game is saved as "{}"{}.)", name,
                                   replaces ? ", in place of the save that had this name" : "")));
}

void load_game(Errand& errand, Party& party, std::string_view name) {
    const std::string found = name_of_save(errand, party, name);
    errand.wait_for_the_disk();
    std::vector<Fact> facts = errand.house.store.read(&Tables::facts_of_save, party.game, found);
    keep(errand, party, automatic_save);
    errand.tell(party, notice(fmt::format(
                           R"(The game goes back to the save "{}". Where it was is kept as "{}".)",
                           found, automatic_save)));
    Venue& venue = errand.house.venue(party.game);
    std::erase_if(facts, [&](const Fact& fact) { return venue.notices().is_told_already(fact); });
    for (const world::Upshot& upshot : carry_over(venue.game(), facts).upshots) {
        spdlog::warn(R"(The world has changed since party {} saved "{}". {})", party.name, found,
                     text::single_line(worded(errand.house, party.game, upshot)));
    }
    Usher(errand.house, errand.entry).clear(venue);
    venue.restore(facts);
    errand.writes().emplace_back(ClearedGame{party.game});
    for (const Fact& fact : facts) {
        errand.writes().emplace_back(GameFact{party.game, fact});
    }
}

void forget_save(Errand& errand, Party& party, std::string_view name) {
    errand.answer(R"(The save "{}" is deleted.)", name_of_save(errand, party, name));
    delete_save(errand, party, name);
}

void list_saves(Errand& errand, Party& party, std::string_view /*arguments*/) {
    std::string lines;
    for (const Save& save : party.saves) {
        lines += fmt::format("\n  {}  {}", time_text(save.time), save.name);
    }
    errand.answer("Saves:{}", lines.empty() ? " none." : lines);
}

void export_transcript(Errand& errand, Party& party, std::string_view format) {
    const bool is_html = text::folded(format) == "html";
    if (!is_html && !format.empty() && text::folded(format) != "text") {
        deny("A transcript is text or html.");
    }
    require_start(party);
    errand.wait_for_the_disk();
    if (errand.caller != nullptr && ++errand.house.transcripts_this_minute[errand.caller->account] >
                                        limits::transcripts_per_minute) {
        deny("The limit is {} transcripts a minute.", limits::transcripts_per_minute);
    }
    const std::string title = fmt::format("{}: the party {}", errand.house.title(), party.name);
    const std::vector<Passage> passages = errand.house.store.read(&Tables::transcript, party.game);
    errand.answer(
        {.kind = EventKind::document,
         .text = is_html ? html_transcript(title, passages) : text_transcript(title, passages),
         .cue = party.name + (is_html ? ".html" : ".txt")});
}

void export_any_transcript(Errand& errand, std::string_view arguments) {
    Parties& parties = errand.house.parties;
    const auto space =
        parties.named(arguments) == nullptr ? arguments.rfind(' ') : std::string_view::npos;
    Party* party = parties.named(arguments.substr(0, space));
    if (party == nullptr) {
        deny(R"(There is no party called "{}".)", arguments);
    }
    export_transcript(errand, *party,
                      space == std::string_view::npos ? "" : arguments.substr(space + 1));
    errand.audit("transcript", nobody, party->name);
}

}  // namespace stanze::server
