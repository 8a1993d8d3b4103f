#include "server/games/games.hpp"

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/games/carrying_over.hpp"
#include "server/games/scorekeeping.hpp"
#include "server/log/log.hpp"
#include "world/chat/lobby.hpp"

namespace stanze::server {
namespace {

constexpr const char* pause_setting = "paused";
constexpr std::uint64_t seconds_between_stored_tallies = 10;

// A party's members who are away will read its recap and its transcript.
void expect_members(const ServerState& state, GameInstance& instance) {
    if (const Party* party = state.parties.find(instance.id())) {
        for (const Membership& membership : party->members) {
            instance.expect(state.language_of(state.roster.find(membership.account)));
        }
    }
}

}  // namespace

void Games::start(SavedGame saved) {
    // The open game runs even behind a lobby, since a player's data can be deleted from it.
    open(open_game, {std::shared_ptr<void>(), open_game_}, std::move(saved));
    open_lobby();
}

void Games::decide_on_lobby(const Saved& saved) {
    has_lobby_ =
        state_.config.has_lobby.value_or(state_.config.game_info.is_for_parties &&
                                         std::ranges::none_of(saved.seats, [](const Seat& seat) {
                                             return seat.game == open_game && seat.body.is_player();
                                         }));
    open_lobby();
}

void Games::load_pause(const Saved& saved) {
    const StoredSetting* stored = find_by(saved.settings, pause_setting, &StoredSetting::name);
    is_paused_ = stored != nullptr && stored->value == "on";
}

void Games::set_paused(bool is_paused) {
    is_paused_ = is_paused;
    journal_.add(StoredSetting{pause_setting, is_paused ? "on" : "off"});
    for (auto& [game, instance] : running_) {
        instance.set_paused(is_paused);
        tallies_.save(game, /*is_time_wanted=*/true);
    }
}

void Games::take_stock() {
    for (auto& [game, instance] : running_) {
        server::take_stock(state_, tallies_, instance);
    }
}

// Only a dealt group's figures are worth a commit of their own. The others wait for the next one.
void Games::count_second() {
    const bool is_due = ++seconds_ % seconds_between_stored_tallies == 0;
    if (is_due) {
        tallies_.misunderstandings.save(state_.roster);
    }
    for (auto& entry : running_) {
        const GameId game = entry.first;
        if (is_due) {
            expect_members(state_, entry.second);
        }
        const bool is_played = server::take_stock(state_, tallies_, entry.second);
        const bool is_running =
            is_played && !is_paused_ && tallies_.of(game).ending == Ending::none;
        if (is_running) {
            tallies_.count_second(game);
        }
        if (is_running && !is_due) {
            continue;
        }
        if (const Party* party = state_.parties.find(game); party != nullptr && party->is_dealt()) {
            tallies_.save(game, /*is_time_wanted=*/true);
        } else {
            journal_.lazily([&] { tallies_.save(game, /*is_time_wanted=*/!is_running); });
        }
    }
}

int Games::goals_of_the_world() const {
    const world::Coaching* coaching = open_game_->offers().coaching;
    return coaching != nullptr ? coaching->count_goals({}).all : 0;
}

void Games::open_lobby() {
    if (has_lobby_ && awake(lobby_game) == nullptr) {
        open(lobby_game,
             std::make_shared<world::Lobby>([this](Language language) { return title(language); }),
             store_.read(&Tables::load_game, lobby_game));
    }
}

void Games::exchange_world(world::Game*& game) {
    for (EntityId& body : bodies_of(*open_game_)) {
        former_bodies_.insert(std::move(body));
    }
    std::swap(open_game_, game);
    for (const EntityId& body : bodies_of(*open_game_)) {
        former_bodies_.erase(body);
    }
}

GameInstance& Games::open(GameId game, const std::shared_ptr<world::Game>& played,
                          SavedGame saved) {
    const auto serials = [this](std::int64_t above) {
        return last_serial_ =
                   std::max({last_serial_, above, state_.now() * microseconds_per_second}) + 1;
    };
    GameInstance& instance =
        running_.try_emplace(game, game, played, saved, serials, journal_, outbox_).first->second;
    instance.set_paused(is_paused_);
    expect_members(state_, instance);
    const Party* party = state_.parties.find(game);
    journal_.lazily([&] {
        for (const world::ReloadNote& note :
             instance.restore(std::move(saved.facts), state_.now())) {
            report((party != nullptr ? "Party " + party->name + ": " : "") +
                   worded(state_, game, note));
        }
    });
    return instance;
}

GameInstance& Games::wake(GameId game) {
    if (GameInstance* running = awake(game)) {
        return *running;
    }
    // A party that is only now starting has nothing to read, and so need not wait for the disk.
    const bool has_been_played = state_.parties.find(game)->has_started;
    return open(game, state_.config.game_info.make_game(),
                has_been_played ? store_.read(&Tables::load_game, game) : SavedGame{});
}

void Games::checkpoint() {
    take_stock();
    for (auto& [game, instance] : running_) {
        instance.publish(instance.game().checkpoint());
        instance.recap_log().flush();
        tallies_.save(game, /*is_time_wanted=*/true);
    }
    tallies_.misunderstandings.save(state_.roster);
    journal_.flush();
}

std::optional<Telling> Games::objection_to_mind(const EntityId& body) const {
    if (!former_bodies_.contains(body)) {
        return std::nullopt;
    }
    return as_notice({"login.body_gone"_msg, {{"body", body.value}}});
}

void Games::report(const std::string& line) const {
    if (on_report) {
        on_report(line);
    } else {
        log_warning(fmt::format("The world has changed. {}", text::single_line(line)));
    }
}

std::vector<EntityId> bodies_of(const world::Game& game) {
    const world::NpcBodies* npcs = game.offers().npc_bodies;
    return npcs != nullptr ? npcs->bodies() : std::vector<EntityId>{};
}

}  // namespace stanze::server
