#include "server/sessions/placement.hpp"

#include "server/games/scorekeeping.hpp"
#include "server/sessions/party_list.hpp"

namespace stanze::server {
namespace {

world::Outcome enter(world::Game& game, const OnlineUser& user) {
    const EntityId& character = user.place.character;
    world::Outcome outcome = game.enter(character, user.is_player() ? user.member->name : "");
    if (user.is_player()) {
        game.set_appearance(character,
                            user.member->appearance());  // The first outcome covers this change.
    }
    return outcome;
}

}  // namespace

EntityId passing_character(AccountId account) {
    return EntityId::of_player(CharacterId{static_cast<std::int64_t>(account)});
}

std::vector<const OnlineUser*> Placement::affected_by(const std::set<AccountId>& accounts) {
    std::vector<const OnlineUser*> users;
    std::set<const Party*> parties;
    for (const AccountId account : accounts) {
        if (const OnlineUser* user = state_.user_of(account)) {
            users.push_back(user);
            if (const GameInstance* instance = games_.awake(user->place.game);
                instance != nullptr && !user->place.is_watching) {
                std::ranges::copy(instance->watchers_of(user->place.character),
                                  std::back_inserter(users));
            }
        }
        if (parties.insert(parties_.of(account)).second) {
            add_party_of(account, users);
        }
    }
    std::ranges::sort(users, {}, [](const OnlineUser* user) { return user->member->account; });
    users.erase(std::ranges::unique(users).begin(), users.end());
    return users;
}

void Placement::place_arrival(const OnlineUser& user, Greeting greeting) {
    move(user.is_player() ? affected_by({user.member->account}) : std::vector{&user}, &user,
         greeting);
}

void Placement::add_party_of(AccountId account, std::vector<const OnlineUser*>& users) {
    const Party* party = parties_.of(account);
    if (party == nullptr) {
        return;
    }
    const std::size_t before = users.size();
    for (const Membership& member : party->members) {
        if (const OnlineUser* user = state_.user_of(member.account)) {
            users.push_back(user);
        }
    }
    if (users.size() > before) {
        hand_over_keyboard(*party);
    }
}

void Placement::hand_over_keyboard(const Party& party) {
    if (party.has_started && state_.config.game_info.has_shared_keyboard) {
        const AccountId holder = party.seats.empty() ? nobody : party.seats.front().account;
        games_.wake(party.game)
            .game()
            .offers()
            .shared_keyboard->set_keyboard(
                {party.keyboard, holder == nobody ? EntityId{} : passing_character(holder),
                 roster_.name_of(holder)});
    }
}

Position Placement::place_for(const OnlineUser& user) const {
    if (!user.is_player()) {
        return user.body;
    }
    const AccountId account = user.member->account;
    const Party* party = parties_.of(account);
    if (party == nullptr || !party->has_started) {
        return games_.has_lobby() ? Position{lobby_game, passing_character(account)}
                                  : Position{open_game, user.member->character};
    }
    if (state_.config.game_info.has_shared_keyboard) {
        return {party->game, passing_character(account)};
    }
    if (const Seat* seat = party->seat_of(account)) {
        return {party->game, seat->body};
    }
    Position place{.game = party->game, .is_watching = true};
    const SeatId wish = party->membership_of(account)->follows;
    for (const Seat& seat : party->seats) {
        if (state_.user_of(seat.account) != nullptr && (place.actor == nobody || seat.id == wish)) {
            place = {party->game, seat.body, true, seat.account};
        }
    }
    return place;
}

Standing Placement::standing_of(const OnlineUser& user) const {
    if (!user.is_player() || !state_.config.has_community()) {
        return {};
    }
    const Party* party = parties_.of(user.member->account);
    // All who are dealt to one keyboard play, whoever has its seat.
    const bool shares_a_seat = party != nullptr && party->is_dealt() &&
                               state_.config.game_info.has_shared_keyboard &&
                               party->keyboard != world::KeyboardPolicy::Rule::seat &&
                               !party->membership_of(user.member->account)->is_visit();
    return {.name = user.member->name,
            .party = party != nullptr ? party->name : "",
            .lobby = user.place.game == lobby_game,
            .spectator = party != nullptr && !shares_a_seat &&
                         party->seat_of(user.member->account) == nullptr,
            .watching = user.place.actor != nobody ? roster_.name_of(user.place.actor) : "",
            .rank = user.member->is_moderator() ? rank_names.of(user.member->rank) : "",
            .paused = games_.is_paused()};
}

void Placement::move(const std::vector<const OnlineUser*>& users, const OnlineUser* arriving,
                     Greeting greeting) {
    std::vector<Move> moves;
    for (const OnlineUser* user : users) {
        if (Position place = place_for(*user); place != user->place) {
            moves.push_back({user, std::move(place)});
        }
    }
    take_out(moves, /*is_going_offline=*/false);
    const auto watchers =
        std::ranges::stable_partition(moves, [](const Move& any) { return !any.to.is_watching; });
    // The first to come are seen to arrive in the languages of all.
    for (const auto& [user, to] : moves) {
        presence_.set_language(*user, state_.language_of(user->member));
        games_.wake(to.game).expect(user->language);
    }
    for (const auto& [user, to] : moves) {
        bring_in(*user, to, user == arriving ? greeting : Greeting::move);
    }
    // The game greets them only now, so that all who start together see how it begins.
    for (const auto& [user, to] : std::span(moves.begin(), watchers.begin())) {
        take_role(*user);
        GameInstance& instance = games_.of(*user);
        instance.publish(instance.game().greet(user->place.character));
    }
    for (const auto& [user, to] : std::span(moves.begin(), watchers.begin())) {
        assign_roles(games_.of(*user));
    }
    for (const OnlineUser* user : users) {
        if (Standing now = standing_of(*user); now != user->standing) {
            presence_.set_standing(*user, now);
            outbox_.send(user->connections, {.standing = std::move(now)});
        }
    }
}

// All are out of earshot before the game hears that any has left.
void Placement::take_out(const std::vector<Move>& moves, bool is_going_offline) {
    std::vector<std::pair<GameInstance*, Position>> left;
    for (const auto& [user, to] : moves) {
        if (GameInstance* instance = games_.awake(user->place.game)) {
            if (user->is_player()) {
                instance->recap_log().place(
                    user->member->account, is_going_offline ? instance->room_of(*user) : EntityId{},
                    is_going_offline);
            }
            instance->remove(*user);
            left.emplace_back(instance, user->place);
            presence_.set_place(*user, {});
        }
    }
    for (const auto& [instance, place] : left) {
        if (!place.is_watching) {
            instance->publish(instance->game().leave(place.character));
        }
        instance->recap_log().flush();
    }
    for (const auto& [instance, place] : left) {
        const bool is_awaited = std::ranges::count(moves, instance->id(),
                                                   [](const Move& any) { return any.to.game; }) > 0;
        if (instance->is_of_a_party() && !instance->has_people() && !is_awaited &&
            (place.is_watching || place.character.is_player())) {
            for (const OnlineUser* mind : instance->users()) {
                send_away(std::string(mind->address), as_notice("login.party_asleep"_msg));
            }
        }
    }
}

void Placement::bring_in(const OnlineUser& user, Position place, Greeting greeting) {
    GameInstance& instance = games_.wake(place.game);
    const bool is_first_time = place.game == open_game && user.member->character.empty();
    if (is_first_time) {
        roster_.give_character(*user.member, user.body.character);
        place.character = user.member->character;
    }
    presence_.set_place(user, std::move(place));
    if (!user.place.is_watching) {
        instance.publish(enter(instance.game(), user));
    }
    if (instance.is_of_a_party() && !instance.has_people() && games_.on_waking) {
        games_.on_waking();
    }
    instance.add(user);
    Greeter::Arrival arrival{greeting, is_first_time};
    if (user.is_player()) {
        const AccountId account = user.member->account;
        // One who has come through a portal has a character before their first greeting.
        arrival.is_newcomer =
            instance.id() == open_game && state_.config.portals.empty()
                ? is_first_time
                : !instance.recap_log().knows(account) && !is_visiting(state_, *user.member);
        arrival.missed_since = instance.recap_log().away_since(account);
        instance.recap_log().place(account, instance.room_of(user));
    }
    presence_.set_standing(user, standing_of(user));
    greeter_.greet(user, user.connections, arrival);
}

void Placement::take_role(const OnlineUser& user) {
    const Party* party = user.is_player() ? parties_.find(user.place.game) : nullptr;
    const Membership* member =
        party != nullptr ? party->membership_of(user.member->account) : nullptr;
    if (member != nullptr && !member->role.empty()) {
        GameInstance& instance = games_.of(user);
        if (world::Roles* roles = instance.game().offers().roles) {
            instance.publish(roles->take_role(user.place.character, member->role));
        }
        parties_.set_role(*party, member->account, {});
    }
}

void Placement::assign_roles(GameInstance& instance) {
    const Party* party = parties_.find(instance.id());
    world::Roles* roles = instance.game().offers().roles;
    if (party == nullptr || !party->is_dealt() || roles == nullptr) {
        return;
    }
    for (const Seat& seat : party->seats) {
        if (world::Outcome outcome = instance.player_of(seat.body) != nullptr
                                         ? roles->assign_role(seat.body)
                                         : world::Outcome{};
            !outcome.facts.empty()) {
            instance.publish(std::move(outcome));
        }
    }
}

void Placement::place_quietly(const std::vector<const OnlineUser*>& users) {
    for (const OnlineUser* user : users) {
        presence_.set_place(*user, place_for(*user));
        presence_.set_language(*user, state_.language_of(user->member));
        GameInstance& instance = games_.wake(user->place.game);
        if (!user->place.is_watching) {
            enter(instance.game(), *user);
        }
        if (const Party* party = parties_.find(user->place.game)) {
            hand_over_keyboard(*party);
        }
    }
    for (const OnlineUser* user : users) {
        GameInstance& instance = games_.of(*user);
        instance.add(*user);
        presence_.set_standing(*user, standing_of(*user));
        if (user->is_player()) {
            instance.recap_log().place(user->member->account, instance.room_of(*user));
        }
    }
}

void Placement::renew_language(const OnlineUser& user, const Connection* greeted) {
    const Language before = user.language;
    presence_.set_language(user, state_.language_of(user.member));
    if (user.language == before) {
        return;
    }
    games_.of(user).change_language(user, before);
    std::vector<Connection> connections = user.connections;
    std::erase_if(connections,
                  [&](const Connection& any) { return greeted != nullptr && any == *greeted; });
    if (!connections.empty()) {
        greeter_.greet(user, connections, {Greeting::new_language});
    }
}

void Placement::clear(GameInstance& instance) {
    for (const OnlineUser* user : instance.users()) {
        instance.remove(*user);
        presence_.set_place(*user, {});
        if (!user->is_player()) {
            send_away(std::string(user->address), as_notice("login.save_loaded"_msg));
        }
    }
}

void Placement::close(const Connection& connection) {
    const OnlineUser& user = *presence_.on(connection);
    presence_.close(connection);
    outbox_.close(connection);
    if (!user.connections.empty()) {
        return;
    }
    const AccountId account = user.is_player() ? user.member->account : nobody;
    take_out({{&user}}, /*is_going_offline=*/true);
    presence_.remove(user, state_.now());
    if (parties_.of(account) != nullptr) {
        place({account});
    }
}

void Placement::send_away(OpenConnection open, const Telling& reason, const LanguageWish& wish) {
    outbox_.send({open.connection},
                 {.events = {reason.in(state_.language_at(open.address, wish))}, .bye = true});
    if (presence_.on(open.connection) != nullptr) {
        close(open.connection);
    } else {
        outbox_.close(open.connection);
    }
    outbox_.note_dismissal(std::move(open));
}

void Placement::send_away(const std::string& address, const Telling& reason) {
    while (const OnlineUser* user = presence_.at(address)) {
        send_away({user->connections.front(), address}, reason);
    }
}

void Placement::refresh_lobby() {
    if (!std::exchange(is_lobby_stale_, false) || !games_.has_lobby()) {
        return;
    }
    std::vector<const OnlineUser*> sharing;
    for (const OnlineUser* user : games_.wake(lobby_game).users()) {
        if (has_common_lobby(state_, user->member->account)) {
            sharing.push_back(user);
        } else {
            outbox_.send(user->connections,
                         {.lobby = lobby_for(state_, user->member->account, user->language)});
        }
    }
    for (auto& [language, connections] : connections_by_language(sharing)) {
        outbox_.send(std::move(connections), {.lobby = lobby_for(state_, nobody, language)});
    }
}

}  // namespace stanze::server
