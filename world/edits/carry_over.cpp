#include "world/edits/carry_over.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <tuple>

#include "world/edits/fit.hpp"
#include "world/edits/reload_notes.hpp"
#include "world/edits/renaming.hpp"
#include "world/model/lists.hpp"

namespace stanze::world {
namespace {

// These are of the moment, and so not worth keeping for a return.
bool is_fleeting(Aspect aspect) {
    using enum Aspect;
    return is_of_walking(aspect) || (is_of_minds(aspect) && aspect != priority) ||
           is_one_of<activity, inside, waiting, held, skipping, timer, time_used, timer_run>(
               aspect);
}

// This fits the facts to the world one at a time, and records each change.
class FactFitter {
public:
    FactFitter(const World& world, std::span<const Fact> facts, bool keeps_belongings)
        : world_(world), keeps_belongings_(keeps_belongings), values_(values_of(facts)) {
        if (const auto renamed = follow_renamings(world, facts)) {
            replace_all(values_of(*renamed));
        }
    }

    Carryover run() && {
        for (const Fact& fact : all()) {
            bring_back_if_it_fits(fact);
        }
        if (!world_.counted_things.empty()) {
            for (const Fact& fact : all()) {
                count_if_now_counted(fact);
            }
        }
        const std::vector<Fact> facts = all();
        survey(facts);
        for (const Fact& fact : facts) {
            if (const AspectFormat* format = format_named(fact.aspect)) {
                settle(*format, fact);
            }
        }
        for (const auto& [what, place] : saved_places_) {
            if (kind_of(world_, what) == Kind::thing && is_inside_itself(what)) {
                move(what, start());
                note(reload_notes::of_circle(what));
            }
        }
        return std::move(result_);
    }

private:
    using Key = std::tuple<std::string, std::string, std::string>;
    using Values = std::map<Key, std::string>;

    static Values values_of(std::span<const Fact> facts) {
        Values values;
        for (const Fact& fact : facts) {
            if (fact.value) {
                values[{fact.aspect, fact.subject, fact.item}] = *fact.value;
            }
        }
        return values;
    }

    void replace_all(const Values& next) {
        const Values before = values_;
        for (const auto& [key, value] : before) {
            if (!next.contains(key)) {
                put(key, std::nullopt);
            }
        }
        for (const auto& [key, value] : next) {
            if (const auto old = before.find(key); old == before.end() || old->second != value) {
                put(key, value);
            }
        }
    }

    static Key key(Aspect aspect, const std::string& subject, const std::string& item = {}) {
        return {std::string(format_of(aspect).name), subject, item};
    }

    static Fact fact_at(const Key& key, const std::optional<std::string>& value) {
        return {std::get<0>(key), std::get<1>(key), std::get<2>(key), value};
    }

    std::vector<Fact> all() const {
        return transformed(values_,
                           [](const auto& entry) { return fact_at(entry.first, entry.second); });
    }

    void put(const Key& key, const std::optional<std::string>& value) {
        if (value) {
            values_[key] = *value;
        } else if (values_.erase(key) == 0) {
            return;
        }
        result_.changes.push_back(fact_at(key, value));
    }

    void clear(std::initializer_list<Aspect> aspects, const std::string& subject) {
        for (const Aspect aspect : aspects) {
            put(key(aspect, subject), std::nullopt);
        }
    }

    void note(std::optional<ReloadNote> reload_note) {
        if (reload_note && noted_.emplace(reload_note->player, reload_note->for_host).second) {
            result_.reload_notes.push_back(std::move(*reload_note));
        }
    }

    const std::string& start() const { return world_[world_.start].id.value; }

    // Returns where the file puts it, which is empty for off stage.
    std::string home_of(const std::string& what) const {
        const Ref ref = world_.find({what});
        return ref == none || world_[ref].in == none ? "" : world_[world_[ref].in].id.value;
    }

    void bring_back_if_it_fits(Fact fact) {
        if (!fact.aspect.starts_with(aside_mark)) {
            return;
        }
        const Key aside{fact.aspect, fact.subject, fact.item};
        fact.aspect.erase(0, aside_mark.size());
        const AspectFormat* format = format_named(fact.aspect);
        if (format == nullptr || !key_fits(world_, *format, fact)) {
            return;
        }
        put(aside, std::nullopt);
        const std::string holder = format->aspect == Aspect::place ? fact.value.value_or("") : "";
        if (EntityId{holder}.is_player()) {
            if (!values_.contains(key(Aspect::place, holder)) ||
                !value_fits(world_, *format, fact)) {
                return;  // They have been deleted since, or it can no longer be carried.
            }
            // One who is long gone has to leave this behind like the rest.
            if (!keeps_belongings_ && !values_.contains(key(Aspect::away_since, holder))) {
                put(key(Aspect::away_since, holder), "1");
            }
            note(reload_notes::of_return(fact));
        }
        put({fact.aspect, fact.subject, fact.item}, fact.value);
    }

    // Whoever had the single thing has one of them now, which is missing from the first pile.
    void count_if_now_counted(const Fact& fact) {
        const Ref thing = world_.find({fact.subject});
        const std::string holder = fact.value.value_or("");
        if (fact.aspect != format_of(Aspect::place).name || thing == none ||
            !world_[thing].counted || (!holder.empty() && !kind_of(world_, holder))) {
            return;
        }
        clear({Aspect::place, Aspect::spot, Aspect::worn, Aspect::lent}, fact.subject);
        if (const auto& piles = world_[thing].counted->piles; !piles.empty()) {
            change_amount(world_[piles.begin()->first].id, thing, -1);
        }
        if (!holder.empty()) {
            change_amount({holder}, thing, 1);
        }
    }

    void change_amount(const EntityId& holder, Ref thing, Value by) {
        const Key amount = key(Aspect::amount, holder.value, world_[thing].id.value);
        const Counted& counted = *world_[thing].counted;
        Value count = holder.is_player() ? counted.for_each_player : 0;
        if (const auto pile = counted.piles.find(world_.find(holder));
            pile != counted.piles.end()) {
            count = pile->second;
        }
        if (const auto saved = values_.find(amount); saved != values_.end()) {
            const std::string& digits = saved->second;
            std::from_chars(digits.data(), digits.data() + digits.size(), count);
        }
        put(amount, std::to_string(std::max<Value>(count + by, 0)));
    }

    void survey(const std::vector<Fact>& facts) {
        for (const Fact& fact : facts) {
            if (fact.aspect == format_of(Aspect::place).name) {
                saved_places_[fact.subject] = fact.value.value_or("");
            } else if (fact.aspect == format_of(Aspect::seen).name && !fact.item.empty() &&
                       kind_of(world_, fact.item) != Kind::room) {
                former_rooms_.insert(fact.item);
            }
        }
    }

    void settle(const AspectFormat& format, const Fact& fact) {
        const Key own{fact.aspect, fact.subject, fact.item};
        if (format.aspect == Aspect::deciding && !key_fits(world_, format, fact) &&
            key_fits(world_, format, {.item = fact.item})) {
            put(own, std::nullopt);  // Only its room is gone, so anybody may answer.
            put({fact.aspect, "", fact.item}, value_fits(world_, format, fact) ? fact.value : "");
        } else if (!key_fits(world_, format, fact)) {
            put(own, std::nullopt);
            if (!is_fleeting(format.aspect)) {
                put({std::string(aside_mark) + fact.aspect, fact.subject, fact.item}, fact.value);
            }
            note(reload_notes::of_lost_key(world_, format.aspect, fact));
        } else if (format.aspect == Aspect::place) {
            if (!can_be_in(fact.subject, fact.value.value_or(""))) {
                const std::string refuge = refuge_for(fact.subject);
                move(fact.subject, refuge);
                note(reload_notes::of_lost_place(fact, refuge));
            }
        } else if (!value_fits(world_, format, fact)) {
            put(own, std::nullopt);
            clear_what_goes_with(format.aspect, fact.subject);
            note(reload_notes::of_lost_value(format.aspect, fact));
        }
    }

    // Half an offer must not become a gift.
    void clear_what_goes_with(Aspect aspect, const std::string& subject) {
        if (aspect == Aspect::offered || aspect == Aspect::wanted) {
            clear({Aspect::offered, Aspect::wanted, Aspect::offered_count, Aspect::wanted_count,
                   Aspect::offered_to},
                  subject);
        } else if (is_one_of<Aspect::activity, Aspect::busy_at, Aspect::partner>(aspect)) {
            clear({Aspect::activity, Aspect::busy_at, Aspect::partner, Aspect::stint}, subject);
        }
    }

    // What lay on a room's floor is not swallowed by a thing that has taken over its id.
    bool can_be_in(const std::string& what, const std::string& place) const {
        return !former_rooms_.contains(place) &&
               value_fits(world_, format_of(Aspect::place), {.subject = what, .value = place});
    }

    // It goes where its container had been taken, or else where it begins. It is never off stage,
    // since a puzzle may need it.
    std::string refuge_for(const std::string& what) const {
        std::set<std::string> passed;
        for (auto step = saved_places_.find(what);
             step != saved_places_.end() && passed.insert(step->first).second;
             step = saved_places_.find(step->second)) {
            if (kind_of(world_, what) == Kind::thing && !step->second.empty() &&
                can_be_in(what, step->second)) {
                return step->second;
            }
        }
        const std::string home = home_of(what);
        return home.empty() ? start() : home;
    }

    void move(const std::string& what, const std::string& to) {
        put(key(Aspect::place, what), to == home_of(what) ? std::nullopt : std::optional(to));
        clear({Aspect::spot, Aspect::set_out, Aspect::worn, Aspect::lent, Aspect::conversation},
              what);
        clear_what_goes_with(Aspect::activity, what);
        if (EntityId{what}.is_player()) {
            put(key(Aspect::seen, what, to), "1");
        }
    }

    bool is_inside_itself(const std::string& thing) const {
        std::set<std::string> passed;
        std::string place = thing;
        while (!place.empty() && passed.insert(place).second) {
            const auto moved = values_.find(key(Aspect::place, place));
            place = moved != values_.end() ? moved->second : home_of(place);
        }
        return place == thing;
    }

    const World& world_;
    bool keeps_belongings_;
    Values values_;
    std::map<std::string, std::string> saved_places_;
    std::set<std::string> former_rooms_;
    std::set<std::pair<EntityId, std::string>> noted_;
    Carryover result_;
};

}  // namespace

Carryover carry_over(const World& world, std::span<const Fact> facts, bool keeps_belongings) {
    return FactFitter(world, facts, keeps_belongings).run();
}

}  // namespace stanze::world
