#pragma once

namespace stanze::cli {

// The exit status: 0 for success, 1 for a failure, 2 for a wrong call.
int run(int count, char** arguments);

}  // namespace stanze::cli
