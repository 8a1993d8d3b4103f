#include "server/coordinator/changeover.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "server/coordinator/carrying_over.hpp"
#include "server/coordinator/greetings.hpp"
#include "server/coordinator/usher.hpp"

namespace stanze::server {

void Changeover::swap(Entry& entry) {
    stage_ = Stage::swapped;
    house_.unwritten.clear();  // Of the old world, and left only if the disk is failing.
    house_.on_report = [this](const std::string& line) { report_.push_back(line); };
    house_.exchange_world(reload_.open_game, reload_.programme);
    const std::vector<Visitor*> visitors = empty_the_venues(entry);
    house_.open_for_all();
    fit_parties(house_);
    Usher usher(house_, entry);
    usher.reseat_quietly(visitors);
    show_the_new_world(visitors, entry);
    if (house_.rules.programme.is_for_parties != reload_.programme.is_for_parties) {
        house_.decide_on_lobby(house_.store.read(&Tables::load));
        std::set<AccountId> accounts;
        for (const Visitor* player : house_.presence.players()) {
            accounts.insert(player->member->account);
        }
        usher.reseat(accounts);
    }
    house_.on_report = nullptr;
    house_.flush(entry.writes);
    list_sleepers();
}

// Returns those who stay: all but the minds whose bodies need none any more.
std::vector<Visitor*> Changeover::empty_the_venues(Entry& entry) {
    std::vector<Visitor*> visitors;
    for (auto& [game, venue] : house_.venues) {
        std::ranges::copy(venue.visitors(), std::back_inserter(visitors));
    }
    house_.venues.clear();
    std::erase_if(visitors, [&](Visitor* visitor) {
        visitor->place = {};
        const auto objection = house_.objection_to_mind(visitor->body.character);
        if (objection) {
            Usher(house_, entry).send_away(std::string(visitor->address), *objection);
        }
        return objection.has_value();
    });
    return visitors;
}

// Our clients are asked for a new greeting, whose answer brings a mind its briefing and makes a
// window ask for the catalogue. That works for those of every release.
void Changeover::show_the_new_world(const std::vector<Visitor*>& visitors, Entry& entry) {
    for (const Visitor* visitor : visitors) {
        Update update;
        if (visitor->is_player()) {
            update = bearings_of(house_, *visitor);
            update.welcome.reset();
            update.events = notices_for(house_, *visitor, entry.writes);
            if (update.events.empty()) {
                update.events.push_back(notice("The world has been updated."));
            }
        }
        update.again = true;
        entry.deliveries.push_back({visitor->screens, std::move(update)});
    }
}

void Changeover::take_back() {
    if (stage_ == Stage::swapped) {
        house_.exchange_world(reload_.open_game, reload_.programme);
        stage_ = Stage::failed;
        sleepers_.clear();
    }
}

void Changeover::note_stored() {
    if (stage_ == Stage::swapped) {
        stage_ = Stage::stored;
        reload_.on_stored();
    }
}

void Changeover::list_sleepers() {
    for (const auto& [game, party] : house_.parties.all()) {
        if (party.has_started && house_.awake(game) == nullptr) {
            sleepers_.push_back({game});
        }
        for (const Save& save : party.saves) {
            sleepers_.push_back({game, save.name});
        }
    }
}

bool Changeover::survey_next() {
    if (sleepers_.empty()) {
        return false;
    }
    const auto [game, save] = std::move(sleepers_.front());
    sleepers_.pop_front();
    const Party* party = house_.parties.find(game);
    if (party == nullptr) {
        return true;
    }
    const std::vector<Fact> facts = save.empty()
                                        ? house_.store.read(&Tables::load_game, game).facts
                                        : house_.store.read(&Tables::facts_of_save, game, save);
    // What the old world had no room for either has been reported before.
    const std::vector<world::Upshot> known = reload_.open_game->carry_over(facts).upshots;
    const std::string when =
        save.empty() ? "when it wakes" : fmt::format(R"(if "{}" is loaded)", save);
    for (const world::Upshot& upshot : house_.open_game_itself().carry_over(facts).upshots) {
        if (std::ranges::count(known, upshot) == 0) {
            report_.push_back(
                fmt::format("Party {}, {}: {}", party->name, when, worded(house_, game, upshot)));
        }
    }
    return true;
}

agents::Task Changeover::conclusion() && {
    Result<Reload::Report> result = std::move(report_);
    if (stage_ != Stage::stored) {
        result =
            fail(std::string("The server could not save the game, so the world was not changed."));
    }
    return [on_done = std::move(reload_.on_done), result] { on_done(result); };
}

}  // namespace stanze::server
