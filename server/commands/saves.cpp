
#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/games/carrying_over.hpp"
#include "server/log/log.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

// A load first saves the game under this name, so that it can be undone.
constexpr const char* automatic_save = "before-load";

const Save& save_called(CommandContext& context, const Party& party, std::string_view name) {
    const Save* save = party.save_called(name);
    if (save == nullptr) {
        deny(R"(There is no save called "{}". "{} saves" lists those that there are.)", name,
             context.typed("party"));
    }
    return *save;
}

// A moderator may lead any number of parties, so each of those has the whole limit.
void require_room_for_save(CommandContext& context, const Party& party, std::string_view name) {
    const Save* old = party.save_called(name);
    const std::size_t named =
        party.saves.size() - (party.save_called(automatic_save) != nullptr ? 1 : 0);
    if (old == nullptr && named >= limits::saves_of_a_party) {
        deny(R"(A party keeps at most {} saves. "{} forget NAME" deletes one.)",
             limits::saves_of_a_party, context.typed("party"));
    }
    std::int64_t bytes = context.read(&Tables::bytes_of_saves, party.game,
                                      old != nullptr ? old->name : std::string(name));
    // A save copies only the references to large values, which is about an eighth of the work.
    context.bytes_read += static_cast<std::size_t>(bytes) / 8;
    const Member* leader = context.roster.find(party.leader);
    for (const auto& [game, other] : context.parties.all()) {
        if (other.leader == party.leader && game != party.game && leader != nullptr &&
            !leader->is_moderator()) {
            bytes += context.read(&Tables::bytes_of_saves, game, "");
        }
    }
    if (std::cmp_greater(bytes, limits::save_bytes_of_a_host)) {
        deny(
            R"(The saves of one host's parties take at most {} MiB. "{} forget NAME" deletes one.)",
            limits::save_bytes_of_a_host / limits::mebibyte, context.typed("party"));
    }
}

}  // namespace

void require_start(const Party& party) {
    if (!party.has_started) {
        deny("The party has not started yet.");
    }
}

void save_game(CommandContext& context, const Party& party, std::string_view name) {
    require_start(party);
    if (name.empty() || text::count_characters(name) > limits::name_characters) {
        deny("Give the save a name, of at most {} characters.", limits::name_characters);
    }
    const bool replaces = party.save_called(name) != nullptr;
    context.require_a_voice();
    require_room_for_save(context, party, name);
    context.parties.save(party, name, context.state.now());
    context.tell_party(party, R"(The game is saved as "{}"{}.)", name,
                       replaces ? ", in place of the save that had this name" : "");
}

void load_game(CommandContext& context, const Party& party, std::string_view name) {
    const std::string found = save_called(context, party, name).name;
    std::vector<Fact> facts = context.read(&Tables::facts_of_save, party.game, found);
    constexpr std::size_t passes = 3;  // It is read, then restored, and then replaced on disk.
    for (const Fact& fact : facts) {
        context.bytes_read += fact.value ? passes * fact.value->size() : 0;
    }
    GameInstance& instance = context.games.wake(party.game);
    // After a load of the wrong save, a second load must not overwrite the game from before both.
    const bool keeps_game = !instance.is_as_loaded || text::folded(found) == automatic_save ||
                            party.save_called(automatic_save) == nullptr;
    context.parties.load(party, found, keeps_game ? automatic_save : "", context.state.now());
    context.tell_party(party,
                       R"(The game goes back to the save "{}". Where it was {} kept as "{}".)",
                       found, keeps_game ? "is" : "before the last load is still", automatic_save);
    context.placement.clear(instance);
    for (const world::ReloadNote& note :
         instance.load_save(std::move(facts), context.state.now())) {
        log_warning(fmt::format(R"(The world has changed since party {} saved "{}". {})",
                                party.name, found,
                                text::single_line(worded(context.state, party.game, note))));
    }
    instance.is_as_loaded = text::folded(found) != automatic_save;
}

void forget_save(CommandContext& context, const Party& party, std::string_view name) {
    const Save& save = save_called(context, party, name);
    context.answer(R"(The save "{}" is deleted.)", save.name);
    context.parties.delete_save(party, save);
}

void list_saves(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    std::string lines;
    for (const Save& save : party.saves) {
        lines += fmt::format("\n  {}  {}", time_text(save.time), save.name);
    }
    context.answer("Saves:{}", lines.empty() ? " none." : lines);
}

}  // namespace stanze::server
