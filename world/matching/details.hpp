#pragma once

#include <optional>
#include <string>

#include "world/model/names.hpp"
#include "world/state/state.hpp"

// A detail is something that a description mentions, and that is no thing. These functions find
// details among the descriptions that a player can read now.
namespace stanze::world {

struct DetailInSight {
    Ref owner = none;                // It is the room, thing or character that has the description.
    const Detail* detail = nullptr;  // It is null unless the author has named it.
    std::string sentence;            // This mentions it, in the state's language. It may be empty.

    bool has_text() const { return detail != nullptr && !detail->text.empty(); }
};

// The words are plain. Only the second finds what the author has not named. It tries `likely`
// first, which may be none.
std::optional<DetailInSight> named_detail(const State& state, Ref viewer, WordSpan words);
std::optional<DetailInSight> any_detail(const State& state, Ref viewer, WordSpan words, Ref likely);

// Says whether one of the author's texts has the words close together.
bool is_mentioned_in(const State& state, const std::string& prose, WordSpan words);

// It is empty if a rule may keep the description from the viewer.
std::string description_shown_to(const State& state, Ref viewer, Ref what);

// Says whether the word is grammar, or so common that it names nothing.
bool is_stop_word(const std::string& word, Language language);

// Says whether the two are one word, apart from their endings.
bool is_same_noun(const std::string& one, const std::string& other, Language language);

}  // namespace stanze::world
