#pragma once

#include <bitset>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/model/world.hpp"
#include "world/state/oracle.hpp"

namespace stanze::world {

// Players write these about themselves. No rule reads them.
struct SelfDescription {
    std::string description;
    std::string pronouns;
    std::string avatar;
};

// A State is one game at one moment: a value for every cell, the players, and things from other
// worlds. Rules change it only through a Turn. While the proof runs, an Oracle answers for it.
class State {
public:
    explicit State(const World& world);

    const World& world() const { return *world_; }

    // Names are read and typed in this language, and sentences are worded in it. It is the world's
    // own, except while an `InLanguage` lasts. No rule depends on it.
    Language language() const { return language_; }
    const Translation* translation() const { return translation_; }  // It may be null.
    // Returns one of the author's texts in that language, or else as it is.
    std::string_view translated(std::string_view text) const {
        return translation_ == nullptr ? text : translation_of(text);
    }

    Value get(const Cell& cell) const {
        return oracle_ != nullptr ? oracle_->read(cell) : peek(cell);
    }
    bool is_in(const Cell& cell, Range range) const {
        return oracle_ != nullptr ? oracle_->is_in(cell, range) : range.holds(peek(cell));
    }
    bool is(Aspect aspect, Ref subject, std::uint32_t item = 0) const {
        return !is_in({aspect, subject, item}, exactly(0));
    }
    void set(const Cell& cell, Value value);
    Value initial(const Cell& cell) const;

    // The proof does not see these two, so they are only for what changes nothing but wording.
    Value peek(const Cell& cell) const;
    Ref peek_ref(Aspect aspect, Ref subject) const {
        return static_cast<Ref>(peek({aspect, subject}));
    }
    Oracle* oracle() const { return oracle_; }
    void consult(Oracle* oracle) { oracle_ = oracle; }

    // Returns the cells that differ from the beginning.
    std::vector<Cell> changed_cells() const;

    // Returns the sorted items of those among them that have this aspect and subject.
    std::vector<std::uint32_t> changed_items(Aspect aspect, Ref subject) const;

    // Returns the deadlines with their times, the soonest first.
    const std::set<std::pair<Value, Cell>>& agenda() const { return agenda_; }

    // The world's entities are followed by players' characters, other worlds' things and piles.
    [[gnu::always_inline]] const Entity& operator[](Ref ref) const {
        return index_of(ref) < entities_.size() && renamed_.empty() ? entities_[index_of(ref)]
                                                                    : added_or_renamed(ref);
    }
    Ref find(const EntityId& id) const;
    EntityId id_of(Ref ref) const { return ref == none ? EntityId{} : (*this)[ref].id; }

    // Returns false if its names lack one of the words that the filter was made of.
    bool may_be_called(Ref what, std::uint64_t filter) const {
        return (word_filters_[index_of(what)] & filter) == filter;
    }
    // Returns at least all that has each of these words in its names, wherever it is.
    std::vector<Ref> maybe_called(std::span<const std::string> words) const;

    bool is_player(Ref ref) const { return is_added(ref) && (*this)[ref].kind == Kind::character; }
    bool is_from_another_world(Ref ref) const {
        return is_added(ref) && !is_player(ref) && !is_pile(ref);
    }
    Ref add_thing(const EntityId& id, const std::string& name, const std::string& description);
    Ref find_or_add_player(const EntityId& id) { return find_or_add(id, Kind::character); }
    void name_player(Ref player, const std::string& name);
    void describe_player(Ref player, SelfDescription own);
    const SelfDescription& self_description_of(Ref player) const;

    // A pile is an entity that shows what one holder has of a counted thing, under a name such as
    // "12 gold coins". It is only for seeing and naming: it follows the amount, and is never moved,
    // saved or among the `maybe_at` of its holder. Rules and actions know only its kind.
    bool is_pile(Ref ref) const { return is_added(ref) && (*this)[ref].counted != nullptr; }
    Ref kind_of(Ref ref) const { return is_pile(ref) ? piles_.at(ref).second : ref; }
    Ref holder_of_pile(Ref pile) const { return piles_.at(pile).first; }
    Value count_in(Ref pile) const;  // It is 0 for anything else.
    std::span<const Ref> piles_at(Ref holder) const;
    bool may_hold_anything(Ref holder) const {
        return !maybe_at(holder).empty() || !piles_at(holder).empty();
    }
    const std::vector<Ref>& shopkeepers() const { return shopkeepers_; }

    // From now on, names with placeholders are as this function fills them in.
    using NameFiller = std::string (*)(const State&, const std::string&);
    void fill_names_with(NameFiller filler);

    // Says whether somebody is playing the character now. An absent one is in no room's contents.
    bool is_played(Ref character) const { return played_[index_of(character)]; }
    void set_played(Ref character, bool played);
    const std::set<Ref>& present_players() const { return present_players_; }
    const std::set<Ref>& players_lately_gone() const { return away_; }
    std::vector<Ref> absent_players() const;

    // Among friends, anybody may take what an absent player carries.
    bool is_among_friends() const { return is_among_friends_; }
    void set_among_friends(bool is_so) { is_among_friends_ = is_so; }

    // This measures work without a clock. Looking at one thing counts 1.
    std::size_t work() const { return work_; }
    void count_work(std::size_t amount) const { work_ += amount; }

    Ref place_of(Ref what) const { return static_cast<Ref>(get({Aspect::place, what})); }
    bool is_at(Ref what, Ref place) const { return is_in({Aspect::place, what}, exactly(place)); }

    // Returns its place if that is this room or no room at all, and otherwise none.
    Ref holder_or(Ref room, Ref what) const;
    bool is_within(Ref what, Ref outer) const;
    Ref room_of(Ref what) const;
    Ref carrier_of(Ref thing) const;

    // Each gives at least what its name says, sorted. For the proof they give everything, so check
    // the place of each that is of interest.
    std::span<const Ref> maybe_at(Ref place) const;
    std::vector<Ref> maybe_within(Ref place) const;
    std::span<const Ref> maybe_characters_at(Ref place) const;
    std::vector<Ref> maybe_lit_within(Ref place) const { return maybe_within(place, lit_); }
    std::vector<Ref> maybe_heavy_within(Ref place) const { return maybe_within(place, heavy_); }

    const std::vector<Ref>& doors_with_keys() const { return doors_with_keys_; }

private:
    friend class InLanguage;

    void use_language(Language language) const;
    std::string_view translation_of(std::string_view text) const;
    const Entity& added_or_renamed(Ref ref) const;
    bool is_added(Ref ref) const { return ref != none && index_of(ref) >= entities_.size(); }
    Ref find_or_add(const EntityId& id, Kind kind);
    std::vector<Ref> maybe_within(Ref place, const std::vector<Ref>& shortlist) const;
    void note_names(Ref what);
    void note_light(Ref light, bool is_lit);
    void list(Ref what);
    void unlist(Ref what);
    bool is_listed(Ref what) const;
    void rename(Ref what, Symbol name);
    void show_name(Ref what);
    void in_each_version(const std::function<void()>& task) const;
    std::pair<Ref, Language> key_of(Ref what) const;
    void fill_names();
    Value first_amount(Ref holder, Ref thing) const;
    Ref add_pile(Ref holder, Ref thing);
    void show_pile(Ref holder, Ref thing, Value amount);

    const World* world_;
    mutable std::span<const Entity> entities_;
    mutable Language language_;
    mutable const Translation* translation_ = nullptr;
    Oracle* oracle_ = nullptr;
    std::deque<Entity> added_;
    std::unordered_map<EntityId, Ref> added_by_id_;
    std::map<Ref, SelfDescription> self_descriptions_;
    // Piles are here too, in the languages of the translations.
    std::map<std::pair<Ref, Language>, Entity> renamed_;
    std::map<Ref, Symbol> new_names_;
    NameFiller name_filler_ = nullptr;
    std::set<Ref> names_with_blanks_;
    std::unordered_map<Ref, std::pair<Ref, Ref>> piles_;  // Each has a holder and a kind.
    std::map<std::pair<Ref, Ref>, Ref> pile_of_;
    std::unordered_map<Ref, std::vector<Ref>> piles_at_;  // Each is sorted by kind.
    std::vector<Ref> shopkeepers_;
    std::vector<bool> played_;
    std::set<Ref> present_players_;
    std::set<Ref> away_;
    bool is_among_friends_ = false;
    mutable std::size_t work_ = 0;
    // These spare a command from looking at each thing of a full room.
    Ref first_character_ = none;
    std::vector<std::uint64_t> word_filters_;
    std::vector<Ref> lit_;
    std::vector<Ref> heavy_;
    std::vector<Ref> doors_with_keys_;
    std::vector<Ref> places_;
    std::vector<std::vector<Ref>> contents_;  // Each is sorted, so history does not show in lists.
    std::unordered_map<Cell, Value, CellHash> cells_;
    // Most aspects never change, in most games.
    std::bitset<aspect_count> has_changed_;
    std::set<std::pair<Value, Cell>> agenda_;
};

// While this lasts, the state is read in another language.
class InLanguage {
public:
    InLanguage(const State& state, Language language) : state_(state), before_(state.language()) {
        change_to(language);
    }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage() { change_to(before_); }

private:
    void change_to(Language language) const {
        if (language != state_.language()) {
            state_.use_language(language);
        }
    }

    const State& state_;
    Language before_;
};

}  // namespace stanze::world
