#include "server/sessions/greeter.hpp"

#include "server/games/spectator_filter.hpp"
#include "server/sessions/party_list.hpp"
#include "server/state/overheard.hpp"

namespace stanze::server {
namespace {

bool is_room(const Event& event) {
    return event.kind == EventKind::room;
}

}  // namespace

void Greeter::greet(const OnlineUser& user, const std::vector<Connection>& connections,
                    const Arrival& arrival) {
    Update update = full_update_for(user);
    if (arrival.greeting != Greeting::resumption) {
        update.events = user.place.is_watching
                            ? opening_for_spectator(user, arrival.is_newcomer)
                            : games_.of(user).game().opening(user.place.character,
                                                             arrival.is_newcomer, user.language);
        if (arrival.greeting == Greeting::new_language) {
            // What follows the room still awaits an answer, as a question does.
            update.events.erase(update.events.begin(),
                                std::ranges::find_if(update.events, is_room));
        }
        if (user.standing.lobby) {
            update.events.push_back(
                list_of_parties(state_, user.member->account, user.language).in(user.language));
        }
    }
    if (std::vector<Event> notices = take_notices(user); !notices.empty()) {
        std::erase_if(update.events, is_room);  // The notices end with the room.
        std::ranges::move(notices, std::back_inserter(update.events));
    }
    if (arrival.greeting == Greeting::move || arrival.greeting == Greeting::new_language) {
        // A client takes a welcome that it did not ask for as a repeat, and shows nothing of it.
        outbox_.send(connections, {.welcome = std::exchange(update.welcome, std::nullopt)});
    } else if (user.is_player() && state_.config.has_community()) {
        add_recap(user, arrival, update);
    }
    outbox_.send(connections, std::move(update));
    // A moderator would otherwise wonder where the host's page has gone.
    if (arrival.greeting == Greeting::opening && user.is_player() && user.member->is_moderator()) {
        for (const Connection& connection : connections) {
            if (is_overheard(connection.jid())) {
                outbox_.tell({connection}, user.language,
                             as_notice(refusal_to_the_overheard, cues::announcement));
            }
        }
    }
}

void Greeter::add_recap(const OnlineUser& user, const Arrival& arrival, Update& update) {
    update.history =
        games_.of(user).recap_log().recap(*user.member, arrival.missed_since, user.language);
    if (arrival.greeting == Greeting::resumption) {
        std::erase_if(update.history, [&](const Event& event) {
            return std::cmp_less(event.serial, arrival.missed_since);
        });
    }
    if (!update.history.empty()) {
        // It follows the words of welcome, so that the room is still the last thing to be read.
        update.events.insert(update.events.begin() + (update.events.empty() ? 0 : 1),
                             worded_recap(update.history, arrival.missed_since, user.language));
    }
}

std::vector<Event> Greeter::take_notices(const OnlineUser& user) {
    if (user.place.is_watching) {
        return {};
    }
    GameInstance& instance = games_.of(user);
    std::vector<Event> events = instance.notices().take(user.place.character, user.language);
    if (!events.empty()) {
        std::ranges::copy_if(
            instance.game().opening(user.place.character, /*newcomer=*/false, user.language),
            std::back_inserter(events), is_room);
    }
    return events;
}

Update Greeter::full_update_for(const OnlineUser& user) {
    GameInstance& instance = games_.of(user);
    const EntityId& character = user.place.character;
    Welcome welcome = character.empty() ? Welcome{games_.title(user.language)}
                                        : instance.game().welcome(character, user.language);
    welcome.language = user.language.code();
    welcome.languages = state_.language_codes();
    welcome.memo = instance.memos().of(character);
    Update update{.view = instance.view_for(user)};
    if (user.is_player() && state_.config.has_community()) {
        for (const std::string& word : command_words_(user.language)) {
            welcome.verbs.push_back(instance.game().takes_every_line() ? '@' + word : word);
        }
        update.standing = user.standing;
    }
    if (user.standing.lobby) {
        update.lobby = lobby_for(state_, user.member->account, user.language);
    }
    update.welcome = std::move(welcome);
    return update;
}

std::vector<Event> Greeter::opening_for_spectator(const OnlineUser& user, bool is_newcomer) {
    if (user.place.character.empty()) {
        const RoomView wings = waiting_room(user.language);
        return {{.kind = EventKind::room, .text = wings.name + '\n' + wings.description}};
    }
    std::vector<Event> events =
        games_.of(user).game().opening(user.place.character, is_newcomer, user.language);
    events.front() = notice(in_words(user.language, "spectating.opening"_msg,
                                     {{"name", state_.roster.name_of(user.place.actor)}}));
    return events;
}

}  // namespace stanze::server
