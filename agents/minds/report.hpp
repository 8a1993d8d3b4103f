#pragma once

#include <string>

#include "schema/protocol/mind_state.hpp"

// These word a mind's state for `stanze minds`, in three lines or in full.
namespace stanze::agents {

std::string summary_of(const MindState& state);
std::string details_of(const MindState& state);

}  // namespace stanze::agents
