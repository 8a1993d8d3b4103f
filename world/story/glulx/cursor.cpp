#include "world/story/glulx/cursor.hpp"

namespace stanze::story::glulx {

const Op Cursor::halting{.run = halt};

void Cursor::halt(Processor& processor, const Op* /*op*/, Word* top, Word* locals, Word* floor,
                  std::int64_t fuel) {
    processor.stack_.top = top;
    processor.stack_.locals = locals;
    processor.stack_.floor = floor;
    processor.fuel_ = fuel;
}

const Function* Cursor::find_callee(Processor& processor, const Op* op, Word address) {
    const Function& function = processor.code_.function(address);
    if (processor.code_.will_last(function)) {
        op->callee = &function;
    }
    return &function;
}

Word Cursor::call_native(Processor& processor, const Function& function, Word first, Word second) {
    return processor.run_native(function, std::array{first, second});
}

void Cursor::enter_unusual(Processor& processor, const Function& function,
                           std::array<Word, 3> arguments, Word count) {
    processor.enter(function, std::span(arguments).first(count));
}

}  // namespace stanze::story::glulx
