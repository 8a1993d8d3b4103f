#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "schema/text/text.hpp"
#include "tests/world/table.hpp"
#include "world/state/amounts.hpp"
#include "world/state/facts.hpp"

namespace stanze::tests {

// A square with coins, a bag of buns and a chest, and a bakery to its east.
struct Market : Table {
    Market() : Table(world()) {}

    static world::World world() { return world_from(text_of_file("tests/worlds/market.json")); }

    std::vector<MenuItem> menu_of(const EntityId& thing) {
        act(Command{"actions", thing});
        return events(EventKind::options).at(0).menu;
    }

    std::string labels_of(const EntityId& thing) {
        std::vector<std::string> labels;
        for (const MenuItem& item : menu_of(thing)) {
            labels.push_back(item.label);
        }
        return text::join(labels, ", ");
    }

    MenuItem item_of(const EntityId& thing, const std::string& label) {
        const std::vector<MenuItem> menu = menu_of(thing);
        const auto item = std::ranges::find(menu, label, &MenuItem::label);
        if (item == menu.end()) {
            throw Failure("No " + label + " among " + labels_of(thing));
        }
        return *item;
    }
};

// These are the amounts that a restart would find.
class Holdings {
public:
    Holdings(const world::World& loaded, const std::vector<Fact>& facts)
        : state_(world::state_from(loaded, facts)) {}

    world::Value at(const std::string& holder, const std::string& thing) const {
        return state_.peek(world::amount_cell(state_.find({holder}), state_.find({thing})));
    }

    world::Value total(const std::string& thing) const {
        world::Value sum = at("@0", thing) + at("@1", thing) + at("@2", thing);
        for (const world::Entity& holder : state_.world().entities) {
            sum += at(holder.id.value, thing);
        }
        return sum;
    }

private:
    world::State state_;
};

}  // namespace stanze::tests
