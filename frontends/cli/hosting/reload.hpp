#pragma once

#include <string>

#include "frontends/cli/commands.hpp"

namespace stanze::cli {

// Has the server read its world again, and returns its report. A Failure says why nothing has
// changed. It blocks until then, so it is not for the thread that runs that server.
std::string ask_for_reload(const ServerArguments& server);

}  // namespace stanze::cli
