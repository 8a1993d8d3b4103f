#include "server/coordinator/finishing.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "server/sessions/party_list.hpp"

namespace stanze::server {
namespace {

// All that a shared story prints is needed to follow it, whoever typed.
bool can_be_left_out(const Event& event, bool has_shared_keyboard) {
    using enum EventKind;
    if (has_shared_keyboard) {
        return event.kind == notice || event.kind == arrived || event.kind == departed;
    }
    return !event.text.empty() && event.kind != won && event.kind != lost;
}

bool is_news(const Delivery& delivery) {
    return !delivery.closes && !delivery.reply && !delivery.update.view && !delivery.update.bye;
}

// Returns the game's actions, and those of the party where the user has none.
std::vector<std::string> actions_of(const ServerState& state, Games& games,
                                    const OnlineUser& user) {
    std::vector<std::string> lines;
    if (!user.place.is_watching) {
        lines = games.of(user).game().actions(user.place.character, user.language);
    }
    if (user.standing.lobby || user.place.is_watching) {
        for (const Option& option : options_for(state, user.member->account, user.language)) {
            lines.push_back(option.command.verb + ' ' + option.command.text);
        }
    }
    return lines;
}

}  // namespace

void limit_unwanted_lines(const ServerState& state, const Member& doer, TokenBucket& unwanted_lines,
                          std::vector<Delivery>& deliveries) {
    const bool is_muted = state.is_muted(doer);
    if (!is_muted && (doer.ignored_by == 0 || doer.is_moderator())) {
        return;
    }
    const auto is_spared = [&](const Connection& connection) {
        const OnlineUser* reader = state.presence.on(connection);
        return reader != nullptr && reader->is_player() && reader->member != &doer &&
               reader->place.actor != doer.account && (is_muted || reader->ignores(doer.account));
    };
    const auto is_noise = [&](const Event& event) {
        return can_be_left_out(event, state.config.game_info.has_shared_keyboard);
    };

    std::map<Connection, std::int64_t> lines;
    std::int64_t most_lines = 0;
    for (const Delivery& delivery : deliveries) {
        const auto count =
            is_news(delivery) ? std::ranges::count_if(delivery.update.events, is_noise) : 0;
        for (const Connection& connection : delivery.connections) {
            if (count > 0 && is_spared(connection)) {
                most_lines = std::max(most_lines, lines[connection] += count);
            }
        }
    }
    if (unwanted_lines.take(limits::lines_of_the_muted_or_ignored, state.now(), most_lines)) {
        return;
    }

    for (Delivery& delivery : std::exchange(deliveries, {})) {
        Delivery filtered;
        if (is_news(delivery)) {
            std::ranges::copy_if(delivery.connections, std::back_inserter(filtered.connections),
                                 is_spared);
            std::erase_if(delivery.connections, is_spared);
        }
        if (!filtered.connections.empty()) {
            filtered.update = delivery.update;
            std::erase_if(filtered.update.events, is_noise);
        }
        if (filtered.update != Update{}) {
            deliveries.push_back(std::move(filtered));
        }
        if (!delivery.connections.empty() || delivery.reply) {
            deliveries.push_back(std::move(delivery));
        }
    }
}

void add_actions(const ServerState& state, Games& games, std::set<Connection>& wanting,
                 std::vector<Delivery>& deliveries) {
    std::erase_if(wanting, [&](const Connection& connection) {
        return state.presence.on(connection) == nullptr;
    });
    for (Delivery& shared : std::exchange(deliveries, {})) {
        std::erase_if(shared.connections, [&](const Connection& connection) {
            if (shared.closes || !wanting.contains(connection)) {
                return false;
            }
            deliveries.push_back({{connection}, shared.update});
            deliveries.back().update.actions =
                actions_of(state, games, *state.presence.on(connection));
            return true;
        });
        if (!shared.connections.empty() || shared.reply) {
            deliveries.push_back(std::move(shared));
        }
    }
}

std::size_t bytes_of(const std::vector<Delivery>& deliveries) {
    constexpr std::size_t weight_of_text = 4;  // It is also encoded, escaped and parsed again.
    std::size_t bytes = 0;
    for (const Delivery& delivery : deliveries) {
        for (const Event& event : delivery.update.events) {
            bytes += weight_of_text * event.text.size();
        }
    }
    return bytes;
}

}  // namespace stanze::server
