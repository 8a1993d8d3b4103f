#include "schema/protocol/view.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "schema/protocol/by_id.hpp"

namespace stanze {
namespace {

template <class Item>
std::vector<Item> compare(const std::vector<Item>& before, const std::vector<Item>& after,
                          std::vector<EntityId>& gone) {
    for (const Item& item : before) {
        if (find_in(after, item.id) == nullptr) {
            gone.push_back(item.id);
        }
    }
    std::vector<Item> changed;
    for (const Item& item : after) {
        if (const Item* old = find_in(before, item.id); old == nullptr || *old != item) {
            changed.push_back(item);
        }
    }
    return changed;
}

// Each list is moved at most once, however many items come and go.
template <class Item>
void merge(std::vector<Item>& items, const std::vector<Item>& changed,
           const std::vector<EntityId>& gone) {
    std::set<EntityId> removed;
    std::ranges::copy_if(gone, std::inserter(removed, removed.end()),
                         [&](const EntityId& id) { return find_in(items, id) != nullptr; });
    if (!removed.empty()) {
        const auto rest =
            std::remove_if(place_of(items, *removed.begin()), items.end(),
                           [&](const Item& item) { return removed.contains(item.id); });
        items.erase(rest, items.end());
    }
    std::map<EntityId, const Item*> added;
    for (const Item& item : changed) {
        if (find_in(items, item.id) != nullptr) {
            *place_of(items, item.id) = item;
        } else {
            added[item.id] = &item;
        }
    }
    const auto kept = std::ssize(items);
    for (const auto& [id, item] : added) {
        items.push_back(*item);
    }
    std::ranges::inplace_merge(items, items.begin() + kept, {}, &Item::id);
}

}  // namespace

const PersonView* Scene::find_person(const EntityId& id) const {
    return find_in(people, id);
}

SceneChange difference(const Scene& before, const Scene& after) {
    SceneChange change;
    if (before.room != after.room) {
        change.room = after.room;
    }
    change.things = compare(before.things, after.things, change.gone);
    change.people = compare(before.people, after.people, change.gone);
    return change;
}

void apply_change(Scene& scene, const SceneChange& change) {
    if (change.room) {
        scene.room = *change.room;
    }
    merge(scene.things, change.things, change.gone);
    merge(scene.people, change.people, change.gone);
}

}  // namespace stanze
