#pragma once

#include <memory>

#include "world/story/file/blorb.hpp"
#include "world/story/machine/machine.hpp"

// This plays Z-code of versions 3, 4, 5 and 8. A § refers to the Z-Machine Standards Document 1.1.
namespace stanze::story::zcode {

// The Blorb and its bytes must outlive the machine. A program that cannot be played is a Fault,
// whose words follow the file's name.
std::unique_ptr<Machine> make_machine(const Blorb& blorb);

}  // namespace stanze::story::zcode
