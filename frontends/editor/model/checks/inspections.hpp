#pragma once

#include "server/assets/asset_store.hpp"
#include "server/host/stamps.hpp"

namespace stanze::editor {

// Inspections remember what each asset was found to be, until its file changes.
class Inspections {
public:
    server::Inspection of(const server::Extent& file, Medium medium);
    std::size_t count_files_read() const { return files_read_; }

private:
    std::map<std::pair<std::filesystem::path, Medium>, std::pair<server::Stamp, server::Inspection>>
        known_;
    std::size_t files_read_ = 0;
};

}  // namespace stanze::editor
