#pragma once

#include "agents/runtime/files.hpp"

namespace stanze::agents {

// Locks a folder until the descriptor is closed or the process ends, however it ends. If another
// process has the lock, this throws a Failure with the refusal.
FileDescriptor lock_folder(const std::filesystem::path& folder, const std::string& refusal);

}  // namespace stanze::agents
