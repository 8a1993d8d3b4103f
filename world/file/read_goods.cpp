#include "schema/limits.hpp"
#include "world/file/sections.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

std::vector<Price> read_prices(Reader& reader, Reader::Maybe object) {
    std::vector<Price> prices;
    for (const auto& [thing, amount] : reader.members(object)) {
        prices.push_back({reader.ref(thing, {Kind::thing}),
                          reader.integer(amount, 0, limits::count_of_a_thing, 0)});
    }
    return prices;
}

}  // namespace

void declare_count(Reader& reader, Ref thing, const Node& node) {
    if (node.find("count")) {
        reader.world()[thing].counted = std::make_shared<const Counted>();
        reader.world().counted_things.push_back(thing);
    }
}

void read_count(Reader& reader, Ref thing, Fields& fields) {
    Entity& entity = reader.world()[thing];
    const auto count = fields.optional("count");
    Counted counted{.plural = reader.line(fields.optional("plural"))};
    if (!count) {
        return;
    }
    const auto amount = [&](const Node& node) {
        return reader.integer(node, 0, limits::count_of_a_thing, 0);
    };
    if (count->type() != Node::Type::object) {
        if (const Value first = amount(*count); entity.in != none) {
            counted.piles[entity.in] = first;
        } else if (first > 0) {
            reader.report(*count, R"(Say where these start, with "in".)");
        }
    } else {
        for (const auto& [place, value] : reader.members(count)) {
            Value& pile =
                reader.is_keyword(place, "actor")
                    ? counted.for_each_player
                    : counted.piles[reader.ref(place, {Kind::room, Kind::thing, Kind::character})];
            pile = amount(value);
        }
        if (entity.in != none) {
            reader.report(*count,
                          R"(This "count" says where they start. Remove the thing's "in".)");
        }
    }
    counted.plural = counted.plural.empty() ? entity.name + 's' : counted.plural;
    entity.phrases.push_back(noun_phrase(counted.plural));
    entity.in = none;
    entity.counted = std::make_shared<const Counted>(std::move(counted));
}

Ref read_counted_thing(Reader& reader, Reader::Maybe id) {
    const Ref thing = reader.ref(id, {Kind::thing});
    if (id && thing != none && !reader.world()[thing].counted) {
        reader.report(*id, R"({} is not a counted thing. Give it a "count".)",
                      Reader::quote(id->text()));
    }
    return thing;
}

void read_shop(Reader& reader, Ref keeper, Reader::Maybe node) {
    if (!node) {
        return;
    }
    Fields fields(reader, *node, "a shop");
    reader.world()[keeper].shop = std::make_shared<const Shop>(
        Shop{.money = read_counted_thing(reader, fields.required("money")),
             .sells = read_prices(reader, fields.optional("sells")),
             .buys = read_prices(reader, fields.optional("buys")),
             .conditions = read_conditions(reader, fields.optional("if")),
             .otherwise = reader.prose(fields.optional("else"))});
}

}  // namespace stanze::world
