#include "frontends/editor/model/history.hpp"

#include <algorithm>
#include <utility>

namespace stanze::editor {

void History::record(std::string what, JsonFile next) {
    if (next.root.is_same(now().root)) {
        return;
    }
    if (!std::exchange(is_in_gesture_, true) || what != to_undo()) {
        ++current_;
    }
    steps_.resize(current_);
    steps_.push_back({std::move(what), std::move(next)});
}

void History::undo() {
    end_gesture();
    current_ = std::max<std::size_t>(current_, 1) - 1;
}

void History::redo() {
    end_gesture();
    current_ = std::min(current_ + 1, steps_.size() - 1);
}

}  // namespace stanze::editor
