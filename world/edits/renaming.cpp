#include "world/edits/renaming.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/edits/fit.hpp"
#include "world/edits/respelling.hpp"
#include "world/model/lists.hpp"

namespace stanze::world {
namespace {

constexpr const char* aspect = "renamed";  // It is stored, with a position as its item.

using Renamings = std::vector<Renaming>;

Fact fact_of(const Renaming& renaming, std::size_t position) {
    const auto& [kind, owner, from, to] = renaming;
    return {aspect, "", fmt::format("{:06}", position),
            fmt::format("{}\n{}\n{}\n{}", kind, owner, from, to)};
}

Renamings followed_by(std::span<const Fact> facts) {
    std::map<std::string, Renaming> by_position;
    for (const Fact& fact : facts) {
        if (fact.aspect != aspect || !fact.value) {
            continue;
        }
        if (const auto lines = text::split(*fact.value, '\n'); lines.size() == 4) {
            by_position[fact.item] = {std::string(lines[0]), std::string(lines[1]),
                                      std::string(lines[2]), std::string(lines[3])};
        }
    }
    return transformed(by_position, [](const auto& entry) { return entry.second; });
}

std::vector<Fact> after(const Renamings& steps, std::span<const Fact> facts) {
    std::vector<Fact> result;
    for (const Fact& fact : facts) {
        if (fact.aspect != aspect && fact.value) {
            Fact& copy = result.emplace_back(fact);
            for (const Renaming& step : steps) {
                respell(step, copy);
            }
        }
    }
    return result;
}

std::ptrdiff_t count_misfits(const World& world, std::span<const Fact> facts) {
    return std::ranges::count_if(facts, [&](const Fact& fact) {
        const AspectFormat* format = format_even_if_aside(fact);
        return format != nullptr &&
               !(key_fits(world, *format, fact) && value_fits(world, *format, fact));
    });
}

Renamings if_undone(Renamings dropped, const Renamings& added) {
    std::ranges::reverse(dropped);
    for (Renaming& renaming : dropped) {
        std::swap(renaming.from, renaming.to);
    }
    dropped.insert(dropped.end(), added.begin(), added.end());
    return dropped;
}

Renamings if_tidied_away(const Renamings& dropped, Renamings added) {
    for (const Renaming& renaming : dropped) {
        if (const auto same = std::ranges::find(added, renaming); same != added.end()) {
            added.erase(same);
        }
    }
    return added;
}

}  // namespace

std::optional<std::vector<Fact>> follow_renamings(const World& world, std::span<const Fact> facts) {
    const Renamings followed = followed_by(facts);
    const Renamings& listed = world.renamings;
    if (followed == listed) {
        return std::nullopt;
    }
    const auto [first_dropped, first_added] = std::ranges::mismatch(followed, listed);
    const Renamings dropped(first_dropped, followed.end());
    const Renamings added(first_added, listed.end());
    std::vector<Fact> result = after(if_undone(dropped, added), facts);
    // An author may also delete an old entry and keep its new id.
    if (!dropped.empty()) {
        std::vector<Fact> other = after(if_tidied_away(dropped, added), facts);
        if (count_misfits(world, other) < count_misfits(world, result)) {
            result = std::move(other);
        }
    }
    for (std::size_t position = 0; position < listed.size(); ++position) {
        result.push_back(fact_of(listed[position], position));
    }
    return result;
}

EntityId present_id(const World& world, EntityId id) {
    if (world.find(id) == none) {
        for (const Renaming& renaming : world.renamings) {
            if (renaming.kind == "entity" && renaming.from == id.value) {
                id.value = renaming.to;
            }
        }
    }
    return id;
}

}  // namespace stanze::world
