#include "server/parties/keeping.hpp"

#include <algorithm>
#include <utility>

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

// The save that had the name, if any, keeps its spelling, which is its key in the store.
Save& note_save(Errand& errand, Party& party, std::string_view name) {
    Save save{party.game, std::string(name), errand.house.now()};
    if (const auto old = find_save(party, name); old != party.saves.end()) {
        save.name = old->name;
        party.saves.erase(old);
    }
    return party.saves.emplace_back(std::move(save));
}

// A moderator may host any number of parties, so each of those has the whole limit.
void require_room_for_save(Errand& errand, Party& party, std::string_view name) {
    const auto old = find_save(party, name);
    const auto named =
        std::ssize(party.saves) - (find_save(party, automatic_save) != party.saves.end() ? 1 : 0);
    if (old == party.saves.end() && std::cmp_greater_equal(named, limits::saves_of_a_party)) {
        deny(R"(A party keeps at most {} saves. "{} forget NAME" deletes one.)",
             limits::saves_of_a_party, errand.typed("party"));
    }
    std::int64_t bytes = errand.read(&Tables::bytes_of_saves, party.game,
                                     old != party.saves.end() ? old->name : std::string(name));
    // A save copies only the references to large values, which is about an eighth of the work.
    errand.entry.bytes_read += static_cast<std::size_t>(bytes) / 8;
    const Member* host = errand.house.roster.find(party.host);
    for (const auto& [game, other] : errand.house.parties.all()) {
        if (other.host == party.host && game != party.game && host->rank == Rank::player) {
            bytes += errand.read(&Tables::bytes_of_saves, game, "");
        }
    }
    if (std::cmp_greater(bytes, limits::save_bytes_of_a_host)) {
        deny(
            R"(The saves of one host's parties take at most {} MiB. "{} forget NAME" deletes one.)",
            limits::save_bytes_of_a_host / limits::mebibyte, errand.typed("party"));
    }
}

// A save may be older than the last edit of the world. What has to change in it is also written.
void fit_to_world(Errand& errand, Party& party, const std::string& save, std::vector<Fact>& facts) {
    Venue& venue = errand.house.venue(party.game);
    std::erase_if(facts, [&](const Fact& fact) {
        const bool is_stale = venue.notices().is_told_already(fact);
        if (is_stale) {
            errand.writes().emplace_back(
                GameFact{party.game, {fact.aspect, fact.subject, fact.item}});
        }
        return is_stale;
    });
    world::Carryover carried = carry_over(venue.game(), facts);
    for (Fact& change : carried.changes) {
        errand.writes().emplace_back(GameFact{party.game, std::move(change)});
    }
    for (const world::Upshot& upshot : carried.upshots) {
        spdlog::warn(R"(The world has changed since party {} saved "{}". {})", party.name, save,
                     text::single_line(worded(errand.house, party.game, upshot)));
    }
}

void require_start(const Party& party) {
    if (!party.has_started) {
        deny("The party has not started yet.");
    }
}

// A long transcript counts as several, so that one player gets about one full one a minute.
void send_transcript(Errand& errand, Party& party, std::string_view format, AccountId reader) {
    const bool is_html = text::folded(format) == "html";
    if (!is_html && !format.empty() && text::folded(format) != "text") {
        deny("A transcript is text or html.");
    }
    require_start(party);
    Allowance unlimited;
    Allowance& allowance = errand.caller != nullptr ? errand.caller->transcripts : unlimited;
    if (!allowance.covers(limits::transcripts, errand.house.now())) {
        deny("The limit is {} transcripts a minute, or fewer long ones.",
             limits::transcripts.burst);
    }
    const std::string title = fmt::format("{}: the party {}", errand.house.title(), party.name);
    const std::vector<Passage> passages = errand.read(&Tables::transcript, party.game, reader);
    std::string text =
        is_html ? html_transcript(title, passages) : text_transcript(title, passages);
    allowance.spend(limits::transcripts, errand.house.now(),
                    1 + static_cast<std::int64_t>(text.size() / limits::mebibyte));
    errand.answer({.kind = EventKind::document,
                   .text = std::move(text),
                   .cue = party.name + (is_html ? ".html" : ".txt")});
}

}  // namespace

void save_game(Errand& errand, Party& party, std::string_view name) {
    require_start(party);
    if (name.empty() || text::count_characters(name) > limits::name_characters) {
        deny("Give the save a name, of at most {} characters.", limits::name_characters);
    }
    const bool replaces = find_save(party, name) != party.saves.end();
    errand.require_a_voice();
    require_room_for_save(errand, party, name);
    errand.writes().emplace_back(note_save(errand, party, name));
    errand.tell(party,
                notice(fmt::format(R"(The game is saved as "{}"{}.)", name,
                                   replaces ? ", in place of the save that had this name" : "")));
}

void load_game(Errand& errand, Party& party, std::string_view name) {
    const std::string found = name_of_save(errand, party, name);
    std::vector<Fact> facts = errand.read(&Tables::facts_of_save, party.game, found);
    constexpr std::size_t passes = 3;  // It is read, then restored, and then replaced on disk.
    for (const Fact& fact : facts) {
        errand.entry.bytes_read += fact.value ? passes * fact.value->size() : 0;
    }
    Venue& venue = errand.house.venue(party.game);
    // After a load of the wrong save, a second load must not overwrite the game from before both.
    const bool keeps_game = !venue.is_as_loaded || text::folded(found) == automatic_save ||
                            find_save(party, automatic_save) == party.saves.end();
    errand.writes().emplace_back(LoadedSave{
        party.game, found,
        keeps_game ? std::optional(note_save(errand, party, automatic_save)) : std::nullopt});
    errand.tell(party,
                notice(fmt::format(
                    R"(The game goes back to the save "{}". Where it was {} kept as "{}".)", found,
                    keeps_game ? "is" : "before the last load is still", automatic_save)));
    fit_to_world(errand, party, found, facts);
    Usher(errand.house, errand.entry).clear(venue);
    venue.restore(facts);
    venue.is_as_loaded = text::folded(found) != automatic_save;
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
    send_transcript(errand, party, format, errand.caller->account);
}

void export_any_transcript(Errand& errand, std::string_view arguments) {
    Parties& parties = errand.house.parties;
    const auto space =
        parties.named(arguments) == nullptr ? arguments.rfind(' ') : std::string_view::npos;
    Party* party = parties.named(arguments.substr(0, space));
    if (party == nullptr) {
        deny(R"(There is no party called "{}".)", arguments);
    }
    send_transcript(errand, *party,
                    space == std::string_view::npos ? "" : arguments.substr(space + 1), nobody);
    errand.audit("transcript", nobody, party->name);
}

}  // namespace stanze::server
