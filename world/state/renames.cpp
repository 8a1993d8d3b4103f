#include <algorithm>

#include "schema/lookup.hpp"
#include "world/model/blanks.hpp"
#include "world/model/names.hpp"
#include "world/state/state.hpp"

// These members of State keep the names that differ from those in the world file, once for the
// world itself and once for each translation.
namespace stanze::world {
namespace {

// The entity has its new name, and all else as it began. "broken map" has the gender that was given
// for "map", but "hen" has not that of "egg".
void take_grammar(Entity& entity, const NewName* known) {
    const Words words = noun_phrase(entity.name, entity.language);
    const bool has_old_noun = !entity.phrases.empty() &&
                              std::ranges::all_of(entity.phrases.front(), [&](const auto& word) {
                                  return std::ranges::count(words, word) > 0;
                              });
    if (known != nullptr && known->gender != Gender::unknown) {
        entity.gender = known->gender;
    } else if (entity.kind != Kind::character && !has_old_noun) {
        entity.gender = Gender::unknown;
    }
    entity.forms = known == nullptr ? nullptr : known->forms;
    if (known != nullptr) {
        std::ranges::copy(known->phrases, std::back_inserter(entity.phrases));
    }
}

}  // namespace

void State::in_each_version(const std::function<void()>& task) const {
    const InLanguage own(*this, world_->language);
    task();
    for (const Translation& translation : world_->translations) {
        const InLanguage other(*this, translation.language);
        task();
    }
}

std::pair<Ref, Language> State::key_of(Ref what) const {
    return {what, translation_ != nullptr ? language_ : world_->language};
}

const Entity& State::added_or_renamed(Ref ref) const {
    if (!renamed_.empty() && (translation_ != nullptr || !is_added(ref))) {
        if (const auto renamed = renamed_.find(key_of(ref)); renamed != renamed_.end()) {
            return renamed->second;
        }
    }
    return is_added(ref) ? added_[index_of(ref) - entities_.size()] : entities_[index_of(ref)];
}

void State::rename(Ref what, Symbol name) {
    new_names_[what] = name;
    names_with_blanks_.erase(what);
    in_each_version([&] { show_name(what); });
}

// An entry stays once it is made, since callers hold references.
void State::show_name(Ref what) {
    const Entity& first = entities_[index_of(what)];
    const std::pair key(what, value_under(new_names_, what));
    const std::string& original = world_->symbols.name(key.second);
    const NewName* translated =
        translation_ == nullptr ? nullptr : find_under(translation_->new_names, key);
    std::string name = original.empty() ? first.name : original;
    name = translated != nullptr ? translated->text : name;
    if (has_blanks(name)) {
        names_with_blanks_.insert(what);
        name = name_filler_ == nullptr ? name : name_filler_(*this, name);
    }
    if (name == (*this)[what].name) {
        return;
    }
    Entity& entity = renamed_.try_emplace(key_of(what), first).first->second;
    entity.name = std::move(name);
    entity.language = first.language;
    entity.gender = first.gender;
    entity.forms = first.forms;
    entity.phrases = first.phrases;  // It still answers to its old names.
    if (entity.name != first.name) {
        if (!original.empty()) {
            entity.language = translated != nullptr ? language_ : world_->language;
            take_grammar(entity,
                         translated != nullptr ? translated : find_under(world_->new_names, key));
        }
        entity.phrases.insert(entity.phrases.begin(), noun_phrase(entity.name, entity.language));
    }
    note_names(what);
}

void State::fill_names_with(NameFiller filler) {
    name_filler_ = filler;
    fill_names();
}

void State::fill_names() {
    if (name_filler_ == nullptr) {
        return;
    }
    for (const Ref what : names_with_blanks_) {
        in_each_version([&] { show_name(what); });
    }
}

// One filter serves all languages, since it may say yes too often.
void State::note_names(Ref what) {
    word_filters_.resize(places_.size());
    std::uint64_t filter = 0;
    in_each_version([&] {
        for (const Words& phrase : (*this)[what].phrases) {
            filter |= word_filter_of(phrase);
        }
    });
    word_filters_[index_of(what)] = filter;
}

}  // namespace stanze::world
