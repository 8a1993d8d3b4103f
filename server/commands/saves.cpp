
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
        deny("saves.unknown"_msg, {{"name", name}, {"party", context.typed("party")}});
    }
    return *save;
}

// A moderator may lead any number of parties, so each of those has the whole limit.
void require_room_for_save(CommandContext& context, const Party& party, std::string_view name) {
    const Save* old = party.save_called(name);
    const std::size_t named =
        party.saves.size() - (party.save_called(automatic_save) != nullptr ? 1 : 0);
    if (old == nullptr && named >= limits::saves_of_a_party) {
        deny("saves.too_many"_msg,
             {{"most", limits::saves_of_a_party}, {"party", context.typed("party")}});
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
        deny("saves.too_large"_msg, {{"most", limits::save_bytes_of_a_host / limits::mebibyte},
                                     {"party", context.typed("party")}});
    }
}

}  // namespace

void require_start(const Party& party) {
    if (!party.has_started) {
        deny("party.not_started"_msg);
    }
}

void save_game(CommandContext& context, const Party& party, std::string_view name) {
    require_start(party);
    if (name.empty() || text::count_characters(name) > limits::name_characters) {
        deny("saves.bad_name"_msg, {{"most", limits::name_characters}});
    }
    const bool replaces = party.save_called(name) != nullptr;
    context.require_a_voice();
    require_room_for_save(context, party, name);
    context.parties.save(party, name, context.state.now());
    context.tell_party(party, replaces ? "saves.replaced"_msg : "saves.saved"_msg,
                       {{"name", name}});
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
    context.tell_party(party, keeps_game ? "saves.loaded"_msg : "saves.loaded_again"_msg,
                       {{"name", found}, {"kept", automatic_save}});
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
    context.answer("saves.deleted"_msg, {{"name", save.name}});
    context.parties.delete_save(party, save);
}

void list_saves(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    std::vector<Message> lines;
    lines.reserve(party.saves.size());
    for (const Save& save : party.saves) {
        lines.push_back(Message::verbatim(time_text(save.time) + "  " + save.name));
    }
    context.answer("saves.list"_msg, {{"lines", lines_or_none(std::move(lines))}});
}

}  // namespace stanze::server
