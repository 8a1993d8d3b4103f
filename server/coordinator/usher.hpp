#pragma once

#include <set>
#include <vector>

#include "server/coordinator/house.hpp"

namespace stanze::server {

// Makes the games agree with the records. A command changes only who belongs where; the usher then
// takes each visitor out of their game and into the right one, and shows them where they are.
class Usher {
public:
    Usher(House& house, Entry& entry) : house_(house), entry_(entry) {}

    // These, and whoever that may concern.
    void reseat(const std::set<AccountId>& accounts);
    void reseat(Visitor& visitor);

    // After a restart. Nobody is told, since as far as anybody knows, nobody ever left.
    void reseat_quietly(const std::vector<Visitor*>& visitors);

    // Takes everybody out without telling the game. They are to be reseated.
    void clear(Venue& venue);

    void close(Screen screen);
    void send_away(OpenScreen open, Event reason);
    void send_away(const std::string& address, const Event& reason);

private:
    struct Move {
        Visitor* visitor;
        Place to;
    };

    void carry_out(const std::vector<Visitor*>& visitors);
    Place place_for(const Visitor& visitor);
    void add_party_of(AccountId account, std::vector<Visitor*>& visitors);
    void take_out(const std::vector<Move>& moves, bool is_going_offline);
    void bring_in(Visitor& visitor, Place place);
    void take_role(const Visitor& visitor);
    void hand_over_keyboard(Party& party);
    void dismiss_minds(Venue& venue);

    House& house_;
    Entry& entry_;
};

}  // namespace stanze::server
