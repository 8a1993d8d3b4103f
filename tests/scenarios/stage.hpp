#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>

#include "schema/protocol/update.hpp"
#include "schema/text/text.hpp"
#include "tests/scenarios/script.hpp"
#include "world/model/world.hpp"

namespace stanze::tests {

// Where a scenario is played. Each call returns once all that it causes has been read.
class Stage {
public:
    virtual ~Stage() = default;

    virtual void join(const std::string& player) = 0;  // Unless they are there.
    virtual void type(const std::string& player, const std::string& line) = 0;
    virtual void vanish(const std::string& player) = 0;
    virtual void restart() = 0;

    void note(const std::string& player, const Update& update) {
        if (const std::string all = text_of(update.events); !all.empty()) {
            for (const std::string_view line : text::split(all, '\n')) {
                read_[player].emplace_back(line);
            }
        }
    }

    std::map<std::string, Lines> take_read() { return std::exchange(read_, {}); }

private:
    std::map<std::string, Lines> read_;
};

std::unique_ptr<Stage> in_process(const world::World& world);
std::unique_ptr<Stage> over_prosody(const world::World& world);

}  // namespace stanze::tests
