#include "world/model/goods.hpp"

#include <algorithm>

#include "schema/limits.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/model/world.hpp"

namespace stanze::world {
namespace {

class GoodsSurvey {
public:
    explicit GoodsSurvey(World& world) : world_(world) {
        for (const Ref thing : world.counted_things) {
            kinds_[thing] = *world[thing].counted;
        }
    }

    void run() && {
        for_each_read(world_, [&](const Reads& reads) { note(reads); });
        for_each_write(world_, [&](const Writes& writes) { note(writes); });
        for (std::size_t index = 0; index < world_.entities.size(); ++index) {
            if (const auto& shop = world_.entities[index].shop) {
                note(*shop, ref_at(index));
            }
        }
        for (auto& [thing, counted] : kinds_) {
            Value total = 0;
            for (const auto& [holder, amount] : counted.piles) {
                counted.supplied.insert(holder);
                total += amount;
            }
            const bool can_grow = counted.for_each_player > 0 || made_.contains(thing);
            const Value weight = world_[thing].weight;
            world_.total_weight += weight * ((can_grow ? limits::count_of_a_thing : total) - 1);
            counted.fewer_may_help = counted.fewer_may_help || weight > 0;
            world_[thing].counted = std::make_shared<const Counted>(std::move(counted));
        }
    }

private:
    Counted* kind_in(const Cell& cell) {
        const auto found = kinds_.find(ref_at(cell.item));
        return cell.aspect == Aspect::amount && found != kinds_.end() ? &found->second : nullptr;
    }

    void note(const Reads& reads) {
        for (const auto& [slot, range] : reads.cells) {
            Counted* counted = kind_in(slot.cell);
            if (counted != nullptr && slot.cell.subject != none) {
                counted->watched.insert(slot.cell.subject);
            } else if (counted != nullptr && range.most < any_number.most) {
                (range.most > 0 ? counted->fewer_may_help : counted->none_may_help) = true;
            }
        }
        if (reads.negates_parts && reads.parts != nullptr) {
            for_each_read(*reads.parts, [&](const Reads& negated) { note_negated(negated); });
        }
    }

    void note_negated(const Reads& reads) {
        for (const SlotRange& read : reads.cells) {
            if (Counted* counted = kind_in(read.slot.cell)) {
                counted->none_may_help = true;
            }
        }
    }

    void note(const Writes& writes) {
        for (const SlotRange& written : writes.cells) {
            if (Counted* counted = kind_in(written.slot.cell)) {
                made_.insert(ref_at(written.slot.cell.item));
                counted->supplied.insert(written.slot.cell.subject);
                counted->supplied.erase(none);
            }
        }
        for (const Relocation& move : writes.moves) {
            if (move.place != none || move.to != Relocation::To::place) {
                brought_on_.insert(move.what);
            }
        }
    }

    void note(const Shop& shop, Ref keeper) {
        if (!shop.buys.empty()) {
            made_.insert(shop.money);
        }
        for (const Price& price : shop.sells) {
            Entity& ware = world_[price.thing];
            if (ware.counted) {
                made_.insert(price.thing);
            } else if (ware.in == none && ware.parts.empty() &&
                       !brought_on_.contains(price.thing) && !is_around(price.thing, keeper)) {
                ware.in = keeper;
            }
        }
    }

    bool is_around(Ref outer, Ref what) const {
        while (what != none && what != outer) {
            what = world_[what].in;
        }
        return what == outer;
    }

    World& world_;
    std::map<Ref, Counted> kinds_;
    std::set<Ref> made_;        // Play may add to the number of these.
    std::set<Ref> brought_on_;  // A rule puts these somewhere.
};

}  // namespace

std::optional<Value> price_among(const std::vector<Price>& prices, Ref thing) {
    const auto found = std::ranges::find(prices, thing, &Price::thing);
    return found == prices.end() ? std::nullopt : std::optional(found->amount);
}

void survey_goods(World& world) {
    if (!world.counted_things.empty()) {
        GoodsSurvey(world).run();
    }
}

}  // namespace stanze::world
