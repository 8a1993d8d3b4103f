#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <vector>

#include "schema/language/language.hpp"

namespace stanze {

// Returns the one `Value(language)` of this program, which is made when it is first wanted.
template <class Value>
const Value& per_language(Language language) {
    struct Slot {
        std::atomic<const Value*> made;
        std::once_flag once;
        std::optional<Value> value;
    };
    static std::vector<Slot> slots(Language::all().size());
    Slot& slot = slots[language.index()];
    // A command asks for a dozen of these, and std::call_once alone would be a call into libc.
    if (slot.made.load(std::memory_order_acquire) == nullptr) [[unlikely]] {
        std::call_once(slot.once, [&] { slot.made = &slot.value.emplace(language); });
    }
    return *slot.made.load(std::memory_order_relaxed);
}

}  // namespace stanze
