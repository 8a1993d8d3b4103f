#pragma once

#include <functional>
#include <map>
#include <set>
#include <unordered_map>

#include "world/game.hpp"
#include "world/matching/departures.hpp"
#include "world/matching/parser_memory.hpp"
#include "world/minds/situation.hpp"
#include "world/native/change_tracker.hpp"
#include "world/parser/action_lister.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/turn.hpp"
#include "world/state/state.hpp"
#include "world/verbs/trading.hpp"

namespace stanze::world {

// This is a game of a world file, which must outlive it. Play changes its state only in a `Turn`,
// which gives facts and events. Names, profiles and presence are set directly: others store them.
class NativeGame final : public Game,
                         public NpcBodies,
                         public Travel,
                         public Moderation,
                         public Coaching,
                         public Roles,
                         public Editing,
                         public LongLines,
                         public PartialScenes {
public:
    struct Options {
        std::int64_t seed = 0;
        bool waits_move_clock = false;  // A game that gets no ticks needs this.
        // It hears how many seconds a player wishes to wait, or 0 for until something happens.
        std::function<void(Value)> on_wait;
        bool keeps_belongings = false;  // An absent player keeps them for ever.
        std::function<void(const happening::RuleTested&)> on_rule;
        bool among_friends = false;  // Anybody may take what an absent player carries.
        bool yields = false;         // A long line pauses, for carry_on to finish.
    };

    explicit NativeGame(const World& world) : NativeGame(world, Options{}) {}
    NativeGame(const World& world, Options options);

    const State& state() const { return state_; }

    // Makes a change that no rule has made, for an author who tries the world out.
    Outcome edit_state(const std::function<void(Turn&)>& task) { return take_turn(none, task); }

    std::string identity() const override { return state_.world().identity; }
    std::string title() const override { return state_.world().title; }
    std::vector<Language> written_in() const override { return state_.world().languages(); }
    std::vector<std::string> reserved_names() const override;
    void restore(std::span<const Fact> facts, std::chrono::sys_seconds now) override;
    Outcome checkpoint() override;
    Outcome enter(const EntityId& character, const std::string& name) override;
    Outcome leave(const EntityId& character) override;
    Outcome greet(const EntityId& character) override;
    Outcome set_appearance(const EntityId& character, const PlayerAppearance& appearance) override;
    Outcome forget(const EntityId& character) override;
    bool takes_every_line() const override { return false; }
    bool claims(const ParsedInput& input) const override;
    std::optional<Outcome> respond(const EntityId& character, const ParsedInput& input) override;
    Outcome tick(std::chrono::sys_seconds now) override;
    bool has_ended() const override;
    Welcome welcome(const EntityId& character, Language language) const override;
    std::vector<Event> opening(const EntityId& character, bool newcomer,
                               Language language) const override;
    EntityId room_of(const EntityId& character) const override;
    Scene scene(const EntityId& room, Language language) const override;
    PrivateView private_view(const EntityId& character, Language language) const override;
    std::vector<std::string> actions(const EntityId& character, Language language) override;

    std::vector<EntityId> bodies() const override;
    Outcome take_role(const EntityId& character, const std::string& role) override;
    Carryover carry_over(std::span<const Fact> facts) const override;
    Outcome carry_on(const EntityId& character) override;
    SceneChange partial_scene(const EntityId& room, std::span<const EntityId> ids,
                              Language language) const override;

    // These are in travel.cpp.
    std::vector<Keepsake> keepsakes(const EntityId& character) const override;
    Outcome depart(const EntityId& character) override;
    Outcome arrive(const EntityId& character, const std::string& portal,
                   std::span<const Keepsake> belongings) override;
    Outcome withdraw(std::span<const Keepsake> things) override;

    // These are in moderation.cpp.
    Result<Outcome> teleport(const EntityId& character, const std::string& place,
                             Language language) override;
    Result<Outcome> reclaim(const std::string& thing, Language language) override;
    Outcome reset() override;
    Result<Outcome> give(const EntityId& character, const std::string& thing,
                         Language language) override;

    // These are in coaching.cpp.
    GoalCount count_goals(const EntityId& character) const override;
    Aids aids(std::span<const EntityId> characters, Language language) const override;
    std::string words_for(const Command& command, Language language) const override;
    Outcome hint(std::span<const EntityId> characters) override;
    Result<Outcome> complete(std::span<const EntityId> characters, const std::string& goal,
                             Language language) override;
    Outcome assign_role(const EntityId& character) override;

private:
    bool lacks_role(Ref player) const;
    Result<Outcome> give_some(const EntityId& character, Lot lot);
    Outcome take_turn_with_facts(Ref actor,
                                 const std::function<void(Turn&, std::vector<Fact>&)>& task);

    // These are in turns.cpp, as is `tick`. They run a turn and make an outcome of it.
    Outcome take_turn(Ref actor, const std::function<void(Turn&)>& task);
    Outcome take_step(Ref actor, const std::function<std::size_t(Turn&, ParserMemory&)>& task);
    void tell(Ref actor, const happening::Any& happening, Outcome& outcome);
    void note_for_parser(Ref actor, const happening::Any& happening);
    void note_coming_or_going(Outcome& outcome, Ref player) const;
    void let_time_pass(Value seconds, Outcome& outcome);
    void renew_overlays(Outcome& outcome) const;
    void forget_actions();
    void record(const Turn& turn, Outcome& outcome);

    Options options_;
    State state_;
    std::unordered_map<Ref, ParserMemory> parser_memories_;
    Departures departures_;
    std::unordered_map<Ref, Language> languages_of_paused_lines_;
    // A party hands out its roles just after the opening, so these are told at the next tick.
    std::set<Ref> arrivals_without_role_;
    SituationWatcher situations_;
    std::map<Language, ActionLister> action_listers_;
    OpenOffers open_offers_;
    AttentionKeeper attention_;
    ChangeTracker change_tracker_{state_.world()};
    std::optional<Refusal> misread_;  // The last line was not understood, for this reason.
    Value wall_time_ = 0;
    Value saved_time_ = 0;
};

}  // namespace stanze::world
