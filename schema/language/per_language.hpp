#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "schema/language/language.hpp"

namespace stanze {

// Returns the one `Value(language)` of this program, which is made when it is first wanted.
template <class Value>
const Value& per_language(Language language) {
    struct Slot {
        std::once_flag once;
        std::optional<Value> value;
    };
    static std::vector<Slot> slots(Language::all().size());
    Slot& slot = slots[language.index()];
    std::call_once(slot.once, [&] { slot.value.emplace(language); });
    return *slot.value;  // NOLINT(bugprone-unchecked-optional-access)
}

}  // namespace stanze
