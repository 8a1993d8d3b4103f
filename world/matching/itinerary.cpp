#include "world/matching/itinerary.hpp"

#include <algorithm>
#include <utility>

#include "world/matching/navigation.hpp"
#include "world/matching/qualities.hpp"
#include "world/matching/way_words.hpp"

namespace stanze::world {
namespace {

using LegRole = Itinerary::Leg::Role;

LegRole role_after(const Lexicon::Preposition& link) {
    if (link.means("with")) {
        return LegRole::aside;
    }
    if (link.means("from") || link.means("off")) {
        return LegRole::origin;
    }
    if (link.means("through") || link.means("over") || link.means("under")) {
        return LegRole::route;
    }
    return link.means("behind") ? LegRole::aside : LegRole::goal;
}

class ItineraryReader {
public:
    ItineraryReader(const State& state, Ref room, const CommandTest& starts_command)
        : state_(state),
          room_(room),
          tongues_(state.language(), state.world().language),
          starts_command_(starts_command) {}

    Itinerary read(WordSpan words) && {
        while (!words.empty() && (leg_.words.empty() || !starts_afterthought(words, tongues_))) {
            words = words.subspan(take(words));
        }
        begin_leg(LegRole::object);
        return std::move(found_);
    }

private:
    bool is(const std::string& word, WordClass kind) const { return tongues_.is(word, kind); }
    bool is(const std::string& word, WayWord sort) const {
        return is_way_word(word, sort, tongues_);
    }

    Lexicon::Preposition link_at(WordSpan words) const {
        for (const Lexicon* lexicon : tongues_.all()) {
            if (const auto link = lexicon->preposition_at(words);
                link.size > 0 || (!words.empty() && lexicon->is_grammar(words[0]))) {
                return link;
            }
        }
        return {};
    }

    void begin_leg(LegRole role) {
        if (!leg_.words.empty()) {
            found_.legs.push_back(std::move(leg_));
        }
        leg_ = {.role = role};
        is_in_owner_ = false;
    }

    // Returns how many words it has read.
    std::size_t take(WordSpan words) {
        const std::string& word = words[0];
        const Lexicon::Preposition link = link_at(words);
        if (link.size <= 1 && take_heading(words)) {
            return 1;
        }
        if (!leg_.words.empty() && is(word, WordClass::of) && !link.means("with")) {
            is_in_owner_ = true;
        } else if (link.size > 0) {
            found_.is_onwards = found_.is_onwards || is(word, WayWord::onwards);
            begin_leg(role_after(link));
            return link.size;
        } else if (!take_small_word(word)) {
            take_name(words);
        }
        return 1;
    }

    std::optional<std::string> direction_at(WordSpan words) const {
        const std::string& word = words[0];
        // "In" and "este" are directions only if no name follows.
        const bool is_small = is(word, WordClass::preposition) || is(word, WordClass::article);
        const bool counts = is_small ? words.size() == 1 || link_at(words.subspan(1)).size > 0
                                     : word.size() > 2 || is(word, WordClass::particle);
        const bool is_up = is(word, WayWord::upwards);
        if (counts && (is_up || is(word, WayWord::downwards))) {
            return exit_towards(state_, room_, *find_direction(is_up ? "up" : "down"));
        }
        return counts ? direction_named(state_, room_, words.first(1), tongues_) : std::nullopt;
    }

    bool take_heading(WordSpan words) {
        auto direction = direction_at(words);
        // The "sal" of "la sal" is no way out.
        const Direction* compass = find_direction(words.first(1), state_.language());
        if (!direction || (leg_.has_article && leg_.words.empty() && compass != nullptr &&
                           is_among(compass->name, "in,out"))) {
            return false;
        }
        if (leg_.has_article || !leg_.words.empty()) {
            leg_.whole.push_back(words[0]);
        }
        if (found_.heading.empty() || found_.has_loose_heading()) {
            const auto& exits = state_[room_].exits;
            const auto exit = std::ranges::find(exits, *direction, &Exit::direction);
            found_.compass = exit != exits.end() ? exit->compass : find_direction(*direction);
            found_.heading = std::move(*direction);
            found_.is_heading_linked = leg_.role != LegRole::object;
        }
        return true;
    }

    bool take_small_word(const std::string& word) {
        const bool may_be_name = leg_.has_article && leg_.words.empty();
        if (is(word, WordClass::article)) {
            is_in_owner_ = is_in_owner_ || !leg_.words.empty();
            leg_.has_article = true;
        } else if (word == "," || is(word, WordClass::also)) {
            begin_leg(LegRole::aside);
        } else if (is(word, WayWord::through)) {
            begin_leg(LegRole::route);
        } else if (is(word, WordClass::back) && !may_be_name) {
            found_.is_back = true;
        } else if (is(word, WayWord::onwards) && !may_be_name) {
            found_.is_onwards = true;
        } else {
            return is(word, WayWord::slight) || is(word, WordClass::filler) ||
                   is(word, WordClass::self);
        }
        return true;
    }

    void take_name(WordSpan words) {
        if (leg_.words.empty() && !leg_.has_article && starts_command_(words)) {
            leg_.deed = words;
        }
        (is_in_owner_ ? leg_.owner : leg_.words).push_back(words[0]);
        leg_.whole.push_back(words[0]);
    }

    const State& state_;
    Ref room_;
    Tongues tongues_;
    const CommandTest& starts_command_;
    Itinerary found_;
    Itinerary::Leg leg_;
    bool is_in_owner_ = false;
};

}  // namespace

bool Itinerary::has_loose_heading() const {
    return compass != nullptr && is_among(compass->name, "up,down,in,out");
}

Itinerary itinerary_of(const State& state, Ref room, WordSpan words,
                       const CommandTest& starts_command) {
    return ItineraryReader(state, room, starts_command).read(words);
}

}  // namespace stanze::world
