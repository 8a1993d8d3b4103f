#pragma once

#include "frontends/editor/model/text/json_file.hpp"

namespace stanze::editor {

// A History keeps every version of the file, for undo and redo. The versions share all that they
// have in common, so each step costs only what it changed.
class History {
public:
    explicit History(JsonFile first) : steps_{{"", std::move(first)}} {}

    const JsonFile& now() const { return steps_[current_].json_file; }

    // Until `end_gesture`, further edits of that name are the same step, as in a drag or in typing.
    void record(std::string what, JsonFile next);
    void end_gesture() { is_in_gesture_ = false; }

    // These return the name of the step, which is empty if there is none.
    const std::string& to_undo() const { return steps_[current_].what; }
    std::string to_redo() const {
        return current_ + 1 < steps_.size() ? steps_[current_ + 1].what : "";
    }
    void undo();
    void redo();

private:
    struct Step {
        std::string what;
        JsonFile json_file;
    };

    std::vector<Step> steps_;
    std::size_t current_ = 0;
    bool is_in_gesture_ = false;
};

}  // namespace stanze::editor
