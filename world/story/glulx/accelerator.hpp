#pragma once

#include <array>

#include "world/story/base/memory.hpp"

namespace stanze::story::glulx {

// The accelerator runs natively those functions of Inform's library that a story asks it to.
class Accelerator {
public:
    struct Result {
        Word value = 0;
        Word effort = 0;
        const char* complaint = nullptr;  // Inform's own code would have printed this.
    };

    static bool offers(Word function) { return function >= 1 && function <= 13; }

    void set_parameter(Word index, Word value);
    Result run(const Memory& memory, Word function, Word first, Word second) const;

    friend void transfer(Serializer& serializer, Accelerator& accelerator) {
        for (Word& parameter : accelerator.parameters_) {
            serializer(parameter);
        }
    }

private:
    std::array<Word, 9> parameters_{};
};

}  // namespace stanze::story::glulx
