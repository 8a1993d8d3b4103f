#include "frontends/editor/model/checks/ways.hpp"

#include <deque>
#include <map>
#include <optional>

#include "frontends/editor/model/checks/step_writer.hpp"
#include "world/model/reads_and_writes.hpp"

namespace stanze::editor::chart {
namespace {

using namespace world;

class WayFinder : StepWriter {
public:
    explicit WayFinder(const World& world) : StepWriter(world) {
        for (std::size_t index = 0; index < world.entities.size(); ++index) {
            const Entity& entity = world.entities[index];
            for (const std::string& direction : entity.guards) {
                guards_.emplace(std::pair(entity.in, direction), ref_at(index));
            }
            if (entity.crossing) {
                for (const std::string& direction : entity.crossing->exits) {
                    barred_exits_.emplace(std::pair(entity.in, direction), entity.crossing.get());
                }
            }
        }
        for_each_write(world, [this](const Writes& writes) {
            for (const SlotRange& written : writes.cells) {
                if (written.place() != none) {
                    opened_.emplace(written.slot.cell, written.place());
                }
            }
        });
    }

    std::vector<ChartStep> collect() && {
        add_ways();
        return std::move(steps());
    }

private:
    // Each room lies behind the last obstacle on the way to it that has the fewest.
    void add_ways() {
        std::map<Ref, std::optional<std::size_t>> behind;
        std::deque<std::pair<Ref, ChartStep>> gates;
        const auto flood = [&](Ref first, std::optional<std::size_t> gate) {
            for (std::deque<Ref> queue{first}; !queue.empty(); queue.pop_front()) {
                const Ref room = queue.front();
                if (!behind.emplace(room, gate).second) {
                    continue;
                }
                if (gate) {
                    steps()[*gate].gives.emplace_back(reached(room), yes);
                }
                for (auto& [to, way] : ways_from(room)) {
                    if (way.needs.size() == 1) {
                        queue.push_back(to);
                    } else {
                        gates.emplace_back(to, std::move(way));
                    }
                }
            }
        };
        for (flood(world().start, std::nullopt); !gates.empty(); gates.pop_front()) {
            if (!behind.contains(gates.front().first)) {
                steps().push_back(gates.front().second);
                flood(gates.front().first, steps().size() - 1);
            }
        }
        for (std::size_t index = 0; index < world().room_count; ++index) {
            if (const Ref room = ref_at(index); !behind.contains(room)) {
                begin("Get to " + world()[room].name, world()[room].place);
                need({Aspect::place}, exactly(room));
                flood(room, steps().size() - 1);
            }
        }
    }

    // The first need of each is to be in the room.
    std::vector<std::pair<Ref, ChartStep>> ways_from(Ref room) {
        std::vector<std::pair<Ref, ChartStep>> ways;
        for (const Exit& exit : world()[room].exits) {
            const Cell route{Aspect::route, room, index_of(exit.id)};
            const Ref to = exit.to == none && opened_.contains(route) ? opened_.at(route) : exit.to;
            if (to == none) {
                continue;
            }
            begin("Get to " + world()[to].name, world()[room].place);
            need(reached(room));
            need(exit.conditions);
            if (exit.to == none) {
                need(route, exactly(to));
            }
            if (exit.door != none && world()[exit.door].locked) {
                need({Aspect::locked, exit.door}, exactly(0));
            }
            for (auto [guard, end] = guards_.equal_range({room, exit.direction}); guard != end;
                 ++guard) {
                need({Aspect::hostility, guard->second}, hostility_range);
            }
            for (auto [barrier, end] = barred_exits_.equal_range({room, exit.direction});
                 barrier != end; ++barrier) {
                need(barrier->second->conditions);
            }
            ways.emplace_back(to, std::move(steps().back()));
            steps().pop_back();
        }
        return ways;
    }

    std::multimap<std::pair<Ref, std::string>, Ref> guards_;
    std::multimap<std::pair<Ref, std::string>, const Crossing*> barred_exits_;
    std::map<Cell, Ref> opened_;  // This says where a rule first makes each exit lead.
};

}  // namespace

std::vector<ChartStep> ways_of(const World& world) {
    return WayFinder(world).collect();
}

}  // namespace stanze::editor::chart
