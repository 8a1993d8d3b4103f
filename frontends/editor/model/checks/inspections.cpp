#include "frontends/editor/model/checks/inspections.hpp"

namespace stanze::editor {

server::Inspection Inspections::of(const server::Extent& file, Medium medium) {
    // The stamp is taken first, so that a change during the reading shows the next time.
    const server::Stamp now = server::stamp_of(file.path);
    auto& [stamp, inspection] = known_[{file.path, medium}];
    if (stamp != now || now == server::Stamp{}) {
        stamp = now;
        inspection = server::inspect_file(file, medium);
        ++files_read_;
    }
    return inspection;
}

}  // namespace stanze::editor
