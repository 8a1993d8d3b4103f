#pragma once

#include "agents/runtime/files.hpp"

namespace stanze::agents {

// The sole right to a folder, which ends with the descriptor or the process, however that ends.
// If another process has it, this throws a Failure with the refusal.
FileDescriptor lock_folder(const std::filesystem::path& folder, const std::string& refusal);

}  // namespace stanze::agents
