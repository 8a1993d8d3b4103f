#include "world/state/state.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/model/blanks.hpp"
#include "world/model/goods.hpp"
#include "world/model/names.hpp"

namespace stanze::world {

State::State(const World& world)
    : world_(&world),
      entities_(world.entities),
      language_(world.language),
      played_(world.entities.size()),
      contents_(world.entities.size()) {
    places_.reserve(world.entities.size());
    for (const Entity& entity : world.entities) {
        places_.push_back(entity.in);
        const Ref ref = ref_at(places_.size() - 1);
        list(ref);
        note_names(ref);
        if (entity.lit) {
            lit_.push_back(ref);
        }
        if (entity.weight > 0) {
            heavy_.push_back(ref);
        }
        if (entity.key != none && !entity.sides.empty()) {
            doors_with_keys_.push_back(ref);
        }
        if (entity.shop) {
            shopkeepers_.push_back(ref);
        }
    }
    in_each_version([&] {
        for (std::size_t index = 0; index < entities_.size(); ++index) {
            if (has_blanks(entities_[index].name)) {
                names_with_blanks_.insert(ref_at(index));
            }
        }
    });
    for (const Ref thing : world.counted_things) {
        for (const auto& [holder, amount] : world[thing].counted->piles) {
            show_pile(holder, thing, amount);
        }
    }
    const auto first = std::ranges::find(world.entities, Kind::character, &Entity::kind);
    first_character_ = ref_at(static_cast<std::size_t>(first - world.entities.begin()));
}

void State::use_language(Language language) const {
    language_ = language;
    translation_ = world_->translation_into(language);
    entities_ = translation_ != nullptr ? translation_->entities : world_->entities;
}

std::string_view State::translation_of(std::string_view text) const {
    const auto found = translation_->texts.find(text);
    return found == translation_->texts.end() ? text : found->second;
}

Value State::initial(const Cell& cell) const {
    if (cell.subject == none) {
        return cell.aspect == Aspect::hour ? world_->clock.first_hour : 0;
    }
    // Most aspects start the same for everything.
    const auto entity = [&]() -> const Entity& { return (*this)[cell.subject]; };
    switch (cell.aspect) {
        case Aspect::place:
            return index_of(entity().in);
        case Aspect::route: {
            const auto exit = std::ranges::find(entity().exits, Symbol{cell.item}, &Exit::id);
            return index_of(exit == entity().exits.end() ? none : exit->to);
        }
        case Aspect::hidden:
            return entity().hidden ? 1 : 0;
        case Aspect::open:
            return entity().open ? 1 : 0;
        case Aspect::locked:
            return entity().locked ? 1 : 0;
        case Aspect::lit:
            return entity().lit ? 1 : 0;
        case Aspect::fuel:
            return entity().burns;
        case Aspect::helpings:
            return entity().nourishment.value_or(Nourishment{.count = 0}).count;
        case Aspect::health:
            return entity().health > 0 ? entity().health : health_range.most;
        case Aspect::hostility:
            return entity().hostility;
        case Aspect::own_state:
            return index_of(entity().first_state);
        case Aspect::amount:
            return first_amount(cell.subject, ref_at(cell.item));
        case Aspect::close_up:
        case Aspect::offered:
        case Aspect::wanted:
        case Aspect::offered_to:
        case Aspect::busy_at:
        case Aspect::partner:
            return index_of(none);
        default:
            return 0;
    }
}

Value State::peek(const Cell& cell) const {
    if (cell.aspect == Aspect::place) {
        return index_of(cell.subject == none ? none : places_[index_of(cell.subject)]);
    }
    const auto found = has_changed_[index_of(cell.aspect)] ? cells_.find(cell) : cells_.end();
    return found == cells_.end() ? initial(cell) : found->second;
}

void State::set(const Cell& cell, Value value) {
    if (cell.aspect == Aspect::place) {
        unlist(cell.subject);
        places_[index_of(cell.subject)] = static_cast<Ref>(value);
        list(cell.subject);
        fill_names();
        return;
    }
    if (is_deadline(cell.aspect)) {
        agenda_.erase({peek(cell), cell});
        if (value != 0) {
            agenda_.emplace(value, cell);
        }
    } else if (cell.aspect == Aspect::name) {
        rename(cell.subject, static_cast<Symbol>(value));
    } else if (cell.aspect == Aspect::amount) {
        show_pile(cell.subject, ref_at(cell.item), value);
    } else if (cell.aspect == Aspect::lit && cell.subject != none) {
        note_light(cell.subject, value != 0);
    } else if (cell.aspect == Aspect::away_since && value != 0) {
        away_.insert(cell.subject);
    } else if (cell.aspect == Aspect::away_since) {
        away_.erase(cell.subject);
    }
    if (value == initial(cell)) {
        cells_.erase(cell);
    } else {
        cells_[cell] = value;
        has_changed_.set(index_of(cell.aspect));
    }
    if (!is_of_walking(cell.aspect)) {
        fill_names();
    }
}

void State::note_light(Ref light, bool is_lit) {
    const auto place = std::ranges::lower_bound(lit_, light);
    const bool was_lit = place != lit_.end() && *place == light;
    if (is_lit && !was_lit) {
        lit_.insert(place, light);
    } else if (was_lit && !is_lit) {
        lit_.erase(place);
    }
}

std::vector<Ref> State::maybe_called(std::span<const std::string> words) const {
    const std::uint64_t filter = word_filter_of(words);
    std::vector<Ref> found;
    for (std::size_t index = 0; index < word_filters_.size(); ++index) {
        if (may_be_called(ref_at(index), filter) && !is_pile(ref_at(index))) {
            found.push_back(ref_at(index));
        }
    }
    return found;
}

std::vector<std::uint32_t> State::changed_items(Aspect aspect, Ref subject) const {
    std::vector<std::uint32_t> items;
    for (const auto& [cell, value] : cells_) {
        if (cell.aspect == aspect && cell.subject == subject) {
            items.push_back(cell.item);
        }
    }
    std::ranges::sort(items);
    return items;
}

std::vector<Ref> State::absent_players() const {
    std::vector<Ref> absent;
    for (std::size_t index = entities_.size(); index < places_.size(); ++index) {
        if (!played_[index] && places_[index] != none && is_player(ref_at(index))) {
            absent.push_back(ref_at(index));
        }
    }
    return absent;
}

std::vector<Cell> State::changed_cells() const {
    std::vector<Cell> changed;
    for (std::size_t index = 0; index < places_.size(); ++index) {
        if (places_[index] != (*this)[ref_at(index)].in && !is_pile(ref_at(index))) {
            changed.push_back({Aspect::place, ref_at(index)});
        }
    }
    for (const auto& [cell, value] : cells_) {
        changed.push_back(cell);
    }
    std::ranges::sort(changed);
    return changed;
}

Ref State::find(const EntityId& id) const {
    const auto added = added_by_id_.find(id);
    return added == added_by_id_.end() ? world_->find(id) : added->second;
}

Ref State::add_thing(const EntityId& id, const std::string& name, const std::string& description) {
    const Ref thing = find_or_add(id, Kind::thing);
    Entity& entity = added_[index_of(thing) - entities_.size()];
    entity.name = name;
    entity.phrases = {noun_phrase(name, world_->language)};
    entity.description = description;
    note_names(thing);
    return thing;
}

Ref State::find_or_add(const EntityId& id, Kind kind) {
    const auto [entry, is_new] = added_by_id_.try_emplace(id, ref_at(places_.size()));
    const Ref ref = entry->second;
    if (is_new) {
        added_.emplace_back().id = id;
        added_.back().kind = kind;
        added_.back().language = world_->language;
        added_.back().name = "somebody";
        played_.push_back(false);
        places_.push_back(none);
        contents_.emplace_back();
        note_names(ref);
    }
    if (is_new && kind == Kind::character) {
        for (const Ref thing : world_->counted_things) {
            show_pile(ref, thing, first_amount(ref, thing));
        }
    }
    return ref;
}

void State::name_player(Ref player, const std::string& name) {
    Entity& entity = added_[index_of(player) - world_->entities.size()];
    entity.name = name;
    entity.phrases = {text::plain_words(name)};
    note_names(player);
}

void State::describe_player(Ref player, SelfDescription own) {
    self_descriptions_[player] = std::move(own);
}

const SelfDescription& State::self_description_of(Ref player) const {
    static const SelfDescription plain;
    const auto found = self_descriptions_.find(player);
    return found == self_descriptions_.end() ? plain : found->second;
}

void State::set_played(Ref character, bool played) {
    unlist(character);
    played_[index_of(character)] = played;
    list(character);
    if (played && is_player(character)) {
        present_players_.insert(character);
    } else {
        present_players_.erase(character);
    }
}

Ref State::holder_or(Ref room, Ref what) const {
    if (world_->is_room(room) && is_at(what, room)) {
        return room;
    }
    const Range holders{static_cast<Value>(world_->room_count), index_of(none) - 1};
    return is_in({Aspect::place, what}, holders) ? place_of(what) : none;
}

bool State::is_within(Ref what, Ref outer) const {
    Ref place = holder_or(outer, what);
    while (place != none && place != outer) {
        place = holder_or(outer, place);
    }
    return place != none;
}

Ref State::room_of(Ref what) const {
    while (what != none && !world_->is_room(what)) {
        what = place_of(what);
    }
    return what;
}

Ref State::carrier_of(Ref thing) const {
    Ref place = holder_or(none, thing);
    while (place != none && (*this)[place].kind != Kind::character) {
        place = holder_or(none, place);
    }
    return place;
}

std::span<const Ref> State::maybe_at(Ref place) const {
    return oracle_ != nullptr ? oracle_->everything() : contents_[index_of(place)];
}

std::vector<Ref> State::maybe_within(Ref place) const {
    std::vector<Ref> found(maybe_at(place).begin(), maybe_at(place).end());
    if (oracle_ == nullptr) {
        for (std::size_t next = 0; next < found.size(); ++next) {
            const auto held = maybe_at(found[next]);
            found.insert(found.end(), held.begin(), held.end());
        }
        std::ranges::sort(found);
        count_work(found.size());
    }
    return found;
}

std::vector<Ref> State::maybe_within(Ref place, const std::vector<Ref>& shortlist) const {
    constexpr std::size_t few = 64;
    if (oracle_ != nullptr || shortlist.size() > few + maybe_at(place).size()) {
        return maybe_within(place);
    }
    count_work(shortlist.size());
    return shortlist;
}

std::span<const Ref> State::maybe_characters_at(Ref place) const {
    const std::span<const Ref> all = maybe_at(place);
    return {std::ranges::lower_bound(all, first_character_), all.end()};
}

bool State::is_listed(Ref what) const {
    return places_[index_of(what)] != none && (!is_player(what) || is_played(what));
}

void State::list(Ref what) {
    if (is_listed(what)) {
        auto& siblings = contents_[index_of(places_[index_of(what)])];
        siblings.insert(std::ranges::lower_bound(siblings, what), what);
    }
}

void State::unlist(Ref what) {
    if (is_listed(what)) {
        auto& siblings = contents_[index_of(places_[index_of(what)])];
        siblings.erase(std::ranges::lower_bound(siblings, what));
    }
}

}  // namespace stanze::world
