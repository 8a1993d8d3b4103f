#pragma once

#include "server/sessions/greeter.hpp"

namespace stanze::server {

// The lobby and a game with a shared keyboard keep nothing of their players, who need no seat.
EntityId passing_character(AccountId account);

// Makes the games agree with the records. Where an account belongs follows from its party and its
// seat, so a command changes only those. Placement then takes each user out of their game and into
// the right one, and shows them where they are. A restart takes the same path.
class Placement {
public:
    Placement(const ServerState& state, Roster& roster, Parties& parties, Presence& presence,
              Games& games, Greeter& greeter, Outbox& outbox)
        : state_(state),
          roster_(roster),
          parties_(parties),
          presence_(presence),
          games_(games),
          greeter_(greeter),
          outbox_(outbox) {}

    // Places these accounts, their spectators and the other members of their parties.
    void place(const std::set<AccountId>& accounts) { move(affected_by(accounts)); }
    // Places a user who has just connected, and whoever that affects.
    void place_arrival(const OnlineUser& user, Greeting greeting);
    // Places users after a restart or a reload. Nobody is told, since nobody saw them leave.
    void place_quietly(const std::vector<const OnlineUser*>& users);
    // Takes everybody out without telling the game, for a load. They are to be placed again.
    void clear(GameInstance& instance);

    // Gives the user the language that their profile calls for. If that is a change, their game is
    // shown to them anew, except on a connection that is about to be greeted.
    void renew_language(const OnlineUser& user, const Connection* greeted = nullptr);

    // A user leaves their game with their last connection.
    void close(const Connection& connection);
    // These say why, close one connection or all of an address, and void their queued orders.
    void send_away(OpenConnection open, const Telling& reason, const LanguageWish& wish = {});
    void send_away(const std::string& address, const Telling& reason);

    // Gives a role to each actor of a dealt group who has none.
    void assign_roles(GameInstance& instance);

    // Everybody in the lobby gets the list of parties again at the next refresh, once a second.
    void note_change_of_parties() { is_lobby_stale_ = true; }
    void refresh_lobby();

private:
    struct Move {
        const OnlineUser* user;
        Position to;
    };

    std::vector<const OnlineUser*> affected_by(const std::set<AccountId>& accounts);
    void add_party_of(AccountId account, std::vector<const OnlineUser*>& users);
    void move(const std::vector<const OnlineUser*>& users, const OnlineUser* arriving = nullptr,
              Greeting greeting = Greeting::move);
    Position place_for(const OnlineUser& user) const;
    Standing standing_of(const OnlineUser& user) const;
    void take_out(const std::vector<Move>& moves, bool is_going_offline);
    void bring_in(const OnlineUser& user, Position place, Greeting greeting);
    void take_role(const OnlineUser& user);
    void hand_over_keyboard(const Party& party);

    const ServerState& state_;
    Roster& roster_;
    Parties& parties_;
    Presence& presence_;
    Games& games_;
    Greeter& greeter_;
    Outbox& outbox_;
    bool is_lobby_stale_ = false;
};

}  // namespace stanze::server
