#pragma once

#include <memory>

#include "world/story/machine/machine.hpp"

namespace stanze::story::glulx {

// A program that cannot be played is a Fault, whose words follow the file's name.
std::unique_ptr<Machine> make_machine(const Blorb& blorb);

}  // namespace stanze::story::glulx
