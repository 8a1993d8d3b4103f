#pragma once

#include "frontends/cli/commands.hpp"

namespace stanze::cli {

void open_editor(const EditArguments& arguments);

}  // namespace stanze::cli
