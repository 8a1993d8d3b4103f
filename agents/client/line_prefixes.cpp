#include "agents/client/line_prefixes.hpp"

namespace stanze::agents {

std::string line_to_send(const std::string& typed, LineMode mode) {
    if (mode == LineMode::story || typed.empty() || typed.starts_with('@')) {
        return typed;
    }
    if (typed.starts_with('!') || typed.starts_with('>')) {
        return typed.substr(1);
    }
    if (typed.starts_with('"')) {
        const bool is_closed = typed.size() > 1 && typed.ends_with('"');
        return "@everyone " + typed.substr(1, typed.size() - (is_closed ? 2 : 1));
    }
    return mode == LineMode::chat ? "@everyone " + typed : typed;
}

}  // namespace stanze::agents
