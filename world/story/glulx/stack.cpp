#include "world/story/glulx/stack.hpp"

#include "world/story/machine/fault.hpp"

namespace stanze::story::glulx {

void refuse_stack(const char* what) {
    throw Fault(what);
}

}  // namespace stanze::story::glulx
