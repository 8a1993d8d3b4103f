#pragma once

#include <map>

#include "server/games/audience.hpp"
#include "server/state/presence.hpp"

namespace stanze::server {

// Keeps an audience for each language that is in use in one game, and tells the game which those
// are. A player is in that of their own language. In a party they are in the others too, for their
// spectators and the transcript.
class Audiences {
public:
    struct InUse {
        Audience audience;
        std::size_t readers = 0;
        int seconds_unread = 0;
    };

    Audiences(world::Game& game, bool is_of_a_party) : game_(game), is_of_a_party_(is_of_a_party) {}

    // From now on, the game words its outcomes in this language too.
    void expect(Language language) { use(language); }
    void add(const OnlineUser& user);
    void remove(const OnlineUser& user);
    // The user has their new language already.
    void change_language(const OnlineUser& user, Language before);
    // A language stays in use for a while after its last reader has gone, for their recap.
    void count_second();

    void set_paused(bool is_paused);

    const Audience& of(const OnlineUser& user) const { return in_use_.at(user.language).audience; }
    std::map<Language, InUse>& all() { return in_use_; }

private:
    InUse& use(Language language);
    void tell_the_game();
    bool is_in_all(const OnlineUser& user) const { return is_of_a_party_ && user.is_player(); }

    world::Game& game_;
    bool is_of_a_party_;
    bool is_paused_ = false;
    std::map<Language, InUse> in_use_;
    std::map<EntityId, const OnlineUser*> actors_;  // These are in every audience.
};

}  // namespace stanze::server
