#include "schema/protocol/update.hpp"

namespace stanze {

std::string text_of(std::span<const Event> events) {
    std::string text;
    for (const Event& event : events) {
        if (!text.empty() && !event.text.empty()) {
            text += '\n';
        }
        text += event.text;
    }
    return text;
}

}  // namespace stanze
