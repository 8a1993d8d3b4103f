#pragma once

#include "server/games/audiences.hpp"
#include "server/games/memos.hpp"
#include "server/games/notices.hpp"
#include "server/games/outbox.hpp"
#include "server/games/recap_log.hpp"
#include "server/games/transcriber.hpp"
#include "server/state/presence.hpp"
#include "world/input.hpp"

namespace stanze::server {

// Runs one game for those who play or watch it. It turns each of the game's outcomes into writes
// in the journal and deliveries in the outbox.
class GameInstance {
public:
    // The game is to be restored next.
    GameInstance(GameId id, std::shared_ptr<world::Game> game, const SavedGame& saved,
                 RecapLog::Serials serials, Journal& journal, Outbox& outbox);

    GameId id() const { return id_; }
    bool is_of_a_party() const { return is_party_game(id_); }
    world::Game& game() { return *game_; }
    Memos& memos() { return memos_; }
    Notices& notices() { return notices_; }
    RecapLog& recap_log() { return recap_log_; }

    // Does a slice of the work that no command asked for, such as a story's start, if there is any.
    void work();
    bool has_work() const;

    // Sets the game to these facts, fitted to the world as it is now, and returns what did not fit.
    // Nobody may be here.
    std::vector<world::ReloadNote> restore(std::vector<Fact> facts, std::int64_t now);
    // Does the same for a save, without the notices in it that players have had since.
    std::vector<world::ReloadNote> load_save(std::vector<Fact> facts, std::int64_t now);

    // These take a user whose place is here. Neither tells the game.
    void add(const OnlineUser& user);
    void remove(const OnlineUser& user);
    void change_language(const OnlineUser& user, Language before) {
        audiences_.change_language(user, before);
    }
    // A reader of this language is about to come.
    void expect(Language language) { audiences_.expect(language); }

    const OnlineUser* player_of(const EntityId& character) const {
        return value_under(players_, character);
    }
    std::vector<const OnlineUser*> watchers_of(const EntityId& character) const;
    std::vector<const OnlineUser*> users() const;
    bool has_people() const { return people_ > 0; }  // Minds do not count.
    View view_for(const OnlineUser& user) const;
    EntityId room_of(const OnlineUser& user) const;
    std::string room_name_of(const OnlineUser& user, Language language);

    // Tells the minds whether the game is running. It is the caller who stops its ticks and orders.
    void set_paused(bool is_paused);

    void publish(world::Outcome outcome) { publish(std::move(outcome), {}); }
    // Publishes what a user's input has led to. Spectators and the transcript get the input too.
    void publish_answer(const OnlineUser& doer, const world::ParsedInput& input, std::string echo,
                        bool is_muted, world::Outcome outcome);
    // Words an input for them. Call it first, since the turn may change the names in a click.
    std::string echo_of(const OnlineUser& doer, const Input& input) const;
    // Is to be called once a second. It sums up crowds, and lets unread languages go.
    void count_second();
    // Adds to the transcript what the server has told these members of the party.
    void transcribe(AccountId cause, const Telling& telling, std::span<const AccountId> readers);

    // It holds the commit queue's mark from when the game was found empty. A write clears it.
    std::optional<std::uint64_t> idle_since;
    // A save has been loaded, and no player has changed anything since.
    bool is_as_loaded = false;
    // Its goals or its ending may have changed since they were last tallied.
    bool is_stirred = true;
    Ending last_verdict = Ending::ended;

private:
    // Describes the input behind an outcome, for spectators and the transcript.
    struct Cause {
        const OnlineUser* doer = nullptr;
        std::string echo;  // It may have several wordings.
        bool is_secret = false;
        bool has_answer = false;
        const world::Outcome* outcome = nullptr;
    };

    // Holds what one actor has read of an outcome, until each language has had its turn.
    struct Reading {
        const OnlineUser* actor = nullptr;
        std::string wordings;
        bool is_their_own = false;
    };

    void publish(world::Outcome outcome, Cause cause);
    void store(Fact fact) { journal_.add(GameFact{id_, std::move(fact)}); }
    void hand_round(std::vector<Audience::Dispatch> dispatches, Language language,
                    const Cause& cause);
    void note_for_recaps(world::Outcome& outcome);
    void pass_on(const OnlineUser& actor, const Update& update, Language language,
                 const Cause& cause);
    void transcribe_readings(const Cause& cause);
    void flush_transcript(AccountId cause);
    void hand_out(const std::vector<const OnlineUser*>& readers, Update update);

    GameId id_;
    std::shared_ptr<world::Game> game_;
    Journal& journal_;
    Outbox& outbox_;
    Audiences audiences_{*game_, is_of_a_party()};
    Memos memos_{journal_, id_};
    Notices notices_{journal_, id_};
    RecapLog recap_log_;
    Transcriber transcriber_;
    std::vector<Reading> readings_;
    // Each is in a language that its player does not read, and is kept for a second.
    std::map<std::pair<EntityId, Language>, std::string> room_names_;
    std::map<EntityId, const OnlineUser*> players_;
    std::multimap<EntityId, const OnlineUser*> watchers_;
    std::size_t people_ = 0;
};

}  // namespace stanze::server
