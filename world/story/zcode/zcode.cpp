#include "world/story/zcode/zcode.hpp"

#include "world/story/zcode/processor.hpp"

namespace stanze::story::zcode {

std::unique_ptr<Machine> make_machine(const Blorb& blorb) {
    return std::make_unique<Processor>(read_header(blorb.program.bytes), blorb);
}

}  // namespace stanze::story::zcode
