#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include <boost/circular_buffer.hpp>

#include "schema/limits.hpp"
#include "schema/lookup.hpp"
#include "server/state/journal.hpp"
#include "server/state/misunderstandings.hpp"

namespace stanze::server {

inline constexpr EnumNames<Ending, 4> ending_names{{"", "won", "lost", "ended"}};

// Holds a command as it came. It is put into words only if a moderator looks.
struct Attempt {
    AccountId account{};
    Input input;
    bool is_refused = false;
    bool is_gibberish = false;
    Language language;
};

// Says how one game is going. Only the two kinds of record are stored.
struct Tally : GameTally {
    struct Player : PlayerTally {
        bool is_unsaved = false;
    };

    std::unordered_map<AccountId, Player> players;
    boost::circular_buffer_space_optimized<Attempt> attempts{limits::attempts_of_a_group};
    std::set<std::string> rooms;  // Somebody has been in these.
    int refusals_in_a_row = 0;
    int saved_seconds = 0;
    bool is_unsaved = false;
};

// Counts what the players of each game do, for moderators. It knows of sleeping parties too. A
// command must stay cheap, so changes are written only by `save`.
class Tallies {
public:
    explicit Tallies(Journal& journal, const Saved& saved = {});

    // A game that nobody has played has an empty one.
    const Tally& of(GameId game) const;

    void note_attempt(GameId game, Attempt attempt);
    // The players have got further or been helped, so they no longer seem to be stuck.
    void note_progress(GameId game);
    void note_room(GameId game, AccountId account, const std::string& room);
    void note_goals(GameId game, int done);
    void note_own_goals(GameId game, AccountId account, int done);
    void note_ending(GameId game, Ending ending);
    // Adds one to a count, such as that of hints.
    void count(GameId game, int GameTally::* field);
    // The time alone is not worth a write, unless `save` is told so.
    void count_second(GameId game) { ++own(game).seconds; }
    // The game has begun again. What each player has typed still counts.
    void restart(GameId game);
    // What each player has typed counts no longer.
    void reset_players(GameId game);

    // Writes what has changed. With `is_time_wanted`, the time played counts as a change.
    void save(GameId game, bool is_time_wanted);

    // These drop what the store deletes by itself.
    void forget(GameId game) { tallies_.erase(game); }
    void forget(AccountId account);

    Misunderstandings misunderstandings;  // These are of all games together.

private:
    Tally& own(GameId game);
    static Tally::Player& own(Tally& tally, AccountId account);

    Journal* journal_;
    std::map<GameId, Tally> tallies_;
};

}  // namespace stanze::server
