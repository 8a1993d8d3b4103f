#pragma once

#include <filesystem>
#include <string>

namespace stanze::cli {

// Has the server on the data folder read its world again, and returns its report. A Failure says
// why nothing has changed, with a line for each fault of the file. It blocks until then, so it is
// not for the thread that runs that server.
std::string reload_server(const std::filesystem::path& data_folder);

}  // namespace stanze::cli
