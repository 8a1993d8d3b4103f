#include "schema/protocol/player_name.hpp"

#include "schema/limits.hpp"
#include "schema/text/names.hpp"

namespace stanze {

std::optional<Message> objection_to_name(std::string_view name) {
    switch (fault_of_name(name)) {
        case NameFault::too_long:
            return Message("player_name.too_long"_msg, {{"most", limits::name_characters}});
        case NameFault::not_one_word:
            return Message("player_name.not_one_word"_msg);
        case NameFault::reserved:
            return Message("player_name.reserved"_msg, {{"name", name}});
        case NameFault::none:
            break;
    }
    return std::nullopt;
}

Result<void> check_player_name(std::string_view name, Language language) {
    if (const auto objection = objection_to_name(name)) {
        return fail(objection->in(language));
    }
    return {};
}

}  // namespace stanze
