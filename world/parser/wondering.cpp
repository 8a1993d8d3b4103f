#include "world/parser/wondering.hpp"

namespace stanze::world {

bool answer_wondering(Turn& turn, const Action& action) {
    using happening::Wondered;
    const std::string_view verb = action.verb;
    if (verb == wondering::where) {
        turn.note(Wondered{Wondered::Kind::where, action.thing, action.direction});
    } else if (verb == wondering::company) {
        turn.note(Wondered{Wondered::Kind::company});
    } else if (verb == wondering::exits) {
        turn.note(Wondered{Wondered::Kind::exits});
    } else {
        return false;
    }
    return true;
}

}  // namespace stanze::world
