#include "world/model/names.hpp"
#include "world/state/state.hpp"

// These members of State keep the names that differ from those in the world file.
namespace stanze::world {

const Entity& State::maybe_renamed(Ref ref) const {
    const auto renamed = renamed_.find(ref);
    return renamed == renamed_.end() ? (*world_)[ref] : renamed->second;
}

void State::rename(Ref what, Symbol name) {
    const std::string& written =
        name != Symbol::empty ? world_->symbols.name(name) : (*world_)[what].name;
    names_with_blanks_.erase(what);
    if (written.find('{') != std::string::npos) {
        names_with_blanks_[what] = written;
    }
    show_name(what, written);
}

// It still answers to its old names. An entry stays once it is made, since callers hold references.
void State::show_name(Ref what, std::string name) {
    if (name == (*this)[what].name) {
        return;
    }
    const Entity& first = (*world_)[what];
    Entity& entity = renamed_.try_emplace(what, first).first->second;
    entity.phrases = first.phrases;
    if (name != first.name) {
        entity.phrases.insert(entity.phrases.begin(), noun_phrase(name));
    }
    entity.name = std::move(name);
    note_names(what);
}

void State::fill_names_with(NameFiller filler) {
    name_filler_ = filler;
    fill_names();
}

void State::fill_names() {
    if (name_filler_ != nullptr) {
        for (const auto& [what, written] : names_with_blanks_) {
            show_name(what, name_filler_(*this, written));
        }
    }
}

void State::note_names(Ref what) {
    word_filters_.resize(places_.size());
    word_filters_[index_of(what)] = 0;
    for (const Words& phrase : (*this)[what].phrases) {
        word_filters_[index_of(what)] |= word_filter_of(phrase);
    }
}

}  // namespace stanze::world
