#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_map>

#include "server/community/chronicle.hpp"
#include "server/community/transcriber.hpp"
#include "server/coordinator/audience.hpp"
#include "server/coordinator/ledger.hpp"
#include "server/coordinator/memos.hpp"
#include "server/coordinator/notices.hpp"
#include "server/coordinator/presence.hpp"

namespace stanze::server {

// A game that is running, and those who play or watch it. It turns outcomes into entries.
class Venue {
public:
    Venue(GameId id, std::shared_ptr<world::Game> game, const SavedGame& saved,
          Chronicle::Serials serials);

    GameId id() const { return id_; }
    bool is_of_a_party() const { return id_ > open_game; }
    world::Game& game() { return *game_; }
    Memos& memos() { return memos_; }
    Notices& notices() { return notices_; }
    Chronicle& chronicle() { return chronicle_; }

    // For a visitor whose place is here. Neither tells the game.
    void add(Visitor& visitor);
    void remove(const Visitor& visitor);

    // Nobody may be here.
    void restore(std::span<const Fact> facts);

    const Visitor* player_of(const EntityId& character) const;
    std::vector<Visitor*> watchers_of(const EntityId& character) const;
    std::vector<Visitor*> visitors() const;
    bool has_people() const { return people_ > 0; }
    View view_for(const Visitor& visitor) const;
    EntityId room_of(const Visitor& visitor) const;

    // What a visitor's input has led to. Spectators and the transcript get the input too.
    void publish_answer(const Visitor& doer, const Input& input, bool is_muted,
                        world::Outcome outcome, Entry& entry);
    void publish(world::Outcome outcome, Entry& entry) { publish(std::move(outcome), {}, entry); }
    void sum_up_crowds(Entry& entry) { hand_round(audience_.sum_up_crowds(), {}, entry); }

    // For what the server tells these members of the party.
    void transcribe(AccountId cause, std::string text, std::span<const AccountId> readers,
                    Writes& writes);

    // The ledger's mark when it was last found empty, with no write since.
    std::optional<std::uint64_t> idle_since;

    // A save has been loaded, and no player has changed anything since.
    bool is_as_loaded = false;

private:
    struct Deed {
        const Visitor* doer = nullptr;
        std::string echo;
        bool is_secret = false;
        std::string typed;  // In a shared story, the line as the others read it.
    };

    void publish(world::Outcome outcome, const Deed& deed, Entry& entry);
    void hand_round(std::vector<Audience::Dispatch> dispatches, const Deed& deed, Entry& entry);
    void note_in_chronicle(world::Outcome& outcome);
    void pass_on(const Visitor& actor, const Update& update, const Deed& deed, Entry& entry);
    void flush_transcript(AccountId cause, Writes& writes);
    void hand_out(const std::vector<Visitor*>& readers, Update update, Entry& entry);

    GameId id_;
    std::shared_ptr<world::Game> game_;
    Audience audience_{*game_};
    Memos memos_;
    Notices notices_;
    Chronicle chronicle_;
    Transcriber transcriber_;
    std::map<EntityId, Visitor*> players_;
    std::multimap<EntityId, Visitor*> watchers_;
    std::size_t people_ = 0;
};

}  // namespace stanze::server
