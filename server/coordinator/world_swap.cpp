#include "server/coordinator/world_swap.hpp"

#include <fmt/core.h>

#include "server/coordinator/startup.hpp"
#include "server/games/carrying_over.hpp"

namespace stanze::server {
namespace {

// Our clients are asked for a new greeting, whose answer brings a mind its briefing and makes a
// window ask for the catalogue. That works for those of every release.
Update news_of_the_swap(Greeter& greeter, const OnlineUser& user) {
    Update update;
    if (user.is_player()) {
        update = greeter.full_update_for(user);
        update.welcome.reset();
        update.events = greeter.take_notices(user);
        if (update.events.empty()) {
            update.events.push_back(notice(in_words(user.language, "reload.done"_msg)));
        }
    }
    update.again = true;
    return update;
}

}  // namespace

void WorldSwap::swap(Journal& journal, Placement& placement, Greeter& greeter, Outbox& outbox) {
    phase_ = Phase::swapped;
    journal.clear();  // Lazy writes of the old world are left only if the disk is failing.
    games_.on_report = [this](const std::string& line) { report_.push_back(line); };
    exchange_worlds();
    const std::vector<const OnlineUser*> users = empty_the_games(placement);
    start_games(state_, games_, store_, journal);
    placement.place_quietly(users);
    for (const OnlineUser* user : users) {
        outbox.send(user->connections, news_of_the_swap(greeter, *user));
    }
    if (state_.config.game_info.is_for_parties != reload_.game_info.is_for_parties) {
        games_.decide_on_lobby(store_.read(&Tables::load));
        std::set<AccountId> accounts;
        for (const OnlineUser* player : state_.presence.players()) {
            accounts.insert(player->member->account);
        }
        placement.place(accounts);
    }
    games_.on_report = nullptr;
    journal.flush();
    list_sleepers();
}

void WorldSwap::exchange_worlds() {
    games_.exchange_world(reload_.open_game);
    std::swap(state_.config.game_info, reload_.game_info);
}

// Returns those who stay, which is all but the minds whose bodies need none any more.
std::vector<const OnlineUser*> WorldSwap::empty_the_games(Placement& placement) {
    std::vector<const OnlineUser*> users;
    for (const auto& [game, instance] : games_.all()) {
        std::ranges::copy(instance.users(), std::back_inserter(users));
    }
    games_.close_all();
    std::erase_if(users, [&](const OnlineUser* user) {
        state_.presence.set_place(*user, {});
        const auto objection = games_.objection_to_mind(user->body.character);
        if (objection) {
            placement.send_away(std::string(user->address), *objection);
        }
        return objection.has_value();
    });
    return users;
}

void WorldSwap::take_back() {
    if (phase_ == Phase::swapped) {
        exchange_worlds();
        phase_ = Phase::failed;
        sleepers_.clear();
    }
}

void WorldSwap::note_stored() {
    if (phase_ == Phase::swapped) {
        phase_ = Phase::stored;
        reload_.on_stored();
    }
}

void WorldSwap::list_sleepers() {
    for (const auto& [game, party] : state_.parties.all()) {
        if (party.has_started && games_.awake(game) == nullptr) {
            sleepers_.push_back({game});
        }
        for (const Save& save : party.saves) {
            sleepers_.push_back({game, save.name});
        }
    }
}

bool WorldSwap::survey_next() {
    if (sleepers_.empty()) {
        return false;
    }
    const auto [game, save] = std::move(sleepers_.front());
    sleepers_.pop_front();
    const Party* party = state_.parties.find(game);
    if (party == nullptr) {
        return true;
    }
    const std::vector<Fact> facts = save.empty() ? store_.read(&Tables::load_game, game).facts
                                                 : store_.read(&Tables::facts_of_save, game, save);
    const auto notes_of = [&](const world::Game& version) {
        return version.offers().editing->carry_over(facts).reload_notes;
    };
    // What the old world had no room for either has been reported before.
    const std::vector<world::ReloadNote> known = notes_of(*reload_.open_game);
    const std::string when =
        save.empty() ? "when it wakes" : fmt::format(R"(if "{}" is loaded)", save);
    for (const world::ReloadNote& note : notes_of(games_.open_game_itself())) {
        if (std::ranges::count(known, note) == 0) {
            report_.push_back(
                fmt::format("Party {}, {}: {}", party->name, when, worded(state_, game, note)));
        }
    }
    return true;
}

agents::Task WorldSwap::conclusion() && {
    Result<Reload::Report> result = std::move(report_);
    if (phase_ != Phase::stored) {
        result =
            fail(std::string("The server could not save the game, so the world was not changed."));
    }
    return [on_done = std::move(reload_.on_done), result] { on_done(result); };
}

}  // namespace stanze::server
