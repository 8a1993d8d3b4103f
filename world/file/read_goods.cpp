#include <algorithm>
#include <tuple>
#include <utility>

#include "schema/limits.hpp"
#include "world/file/sections.hpp"
#include "world/model/inflection.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

std::vector<Price> read_prices(Reader& reader, Reader::Maybe object, Ref keeper, Ref money) {
    std::vector<Price> prices;
    for (const auto& [id, amount] : reader.members(object)) {
        const Ref thing = reader.ref(id, {Kind::thing});
        const Value price = reader.integer(amount, 0, limits::count_of_a_thing, 0);
        if (thing != none && (thing == money || thing == keeper)) {
            reader.report(id, "A shop cannot deal in {}.",
                          thing == money ? "its own money" : "itself");
        } else if (thing != none) {
            prices.push_back({thing, price});
        }
    }
    return prices;
}

void report_traits_of_a_single_thing(Reader& reader, const Entity& thing, Fields& fields) {
    constexpr std::string_view plainly;
    constexpr std::string_view hide_them =
        R"( Put them in a hidden container, or let a rule "give" them.)";
    for (const auto& [key, is_set, advice] :
         std::initializer_list<std::tuple<std::string_view, bool, std::string_view>>{
             {"fixed", thing.fixed, plainly},
             {"hidden", thing.hidden, hide_them},
             {"container", thing.container, plainly},
             {"surface", thing.surface, plainly},
             {"open", true, plainly},
             {"locked", true, plainly},
             {"key", true, plainly},
             {"light", thing.light, plainly},
             {"lit", thing.lit, plainly},
             {"burns", true, plainly},
             {"wearable", thing.wearable, plainly},
             {"worn_on", true, plainly},
             {"damage", thing.damage != 0, plainly},
             {"points", thing.points != 0, R"( A rule can give "points".)"},
             {"parts", true, plainly},
             {"crossing", true, plainly},
             {"close_up", true, plainly},
             {"shop", true, plainly},
             {"offers", !thing.offers.empty(), plainly},
             {"intercom", thing.intercom, plainly}}) {
        if (const auto node = fields.optional(key); node && is_set) {
            reader.report(*node, R"(A counted thing cannot have "{}".{})", key, advice);
        }
    }
    for (const std::string_view key : {"food", "drink"}) {
        if (const auto node = fields.optional(key);
            node && thing.nourishment && thing.nourishment->count > 1) {
            reader.report(*node, R"(Each of a counted thing is one helping. Remove this "count".)");
        }
    }
}

void read_piles(Reader& reader, const Node& count, Ref place, Counted& counted) {
    const auto amount = [&](const Node& node) {
        return reader.integer(node, 0, limits::count_of_a_thing, 0);
    };
    if (count.type() != Node::Type::object) {
        if (const Value first = amount(count); place != none) {
            counted.piles[place] = first;
        } else if (first > 0) {
            reader.report(count, R"(Say where these start, with "in".)");
        }
        return;
    }
    for (const auto& [id, value] : reader.members(count)) {
        const Value first = amount(value);
        if (reader.is_keyword(id, "actor")) {
            counted.for_each_player = first;
        } else if (const Ref holder = read_single(reader, id); holder != none) {
            counted.piles[holder] = first;
        }
    }
    if (place != none) {
        reader.report(count, R"(This "count" says where they start. Remove the thing's "in".)");
    }
}

// Each alias gets a plural too, unless it is one.
void add_plural_phrases(Entity& thing, Counted& counted) {
    const Words own = noun_phrase(counted.plural, thing.language);
    std::vector<Words> plurals{own};
    for (std::size_t index = 1; index < thing.phrases.size(); ++index) {
        const Words& alias = thing.phrases[index];
        if (!alias.empty() && !own.empty() && alias.back() == own.back() &&
            std::ranges::count(thing.phrases.front(), alias.back()) == 0) {
            counted.plural_phrases.push_back(alias);
        } else {
            plurals.push_back(
                noun_phrase(plural_name(joined(alias), thing.language), thing.language));
        }
    }
    for (const Words& phrase : plurals) {
        if (std::ranges::count(thing.phrases, phrase) == 0) {
            thing.phrases.push_back(phrase);
            counted.plural_phrases.push_back(phrase);
        }
    }
}

void report_fixed_wares(Reader& reader, const Node& shop) {
    for (const std::string_view key : {"sells", "buys"}) {
        const auto prices = shop.find(key);
        for (const auto& [id, price] : prices ? prices->members() : std::vector<Node::Member>{}) {
            const Ref thing = reader.world().find({std::string(id.text())});
            if (thing != none && reader.world()[thing].fixed) {
                reader.report(id, "{} is fixed in place, so it cannot be bought or sold.",
                              Reader::quote(id.text()));
            }
        }
    }
}

}  // namespace

void add_plurals(Entity& thing, Counted& counted) {
    if (counted.plural.empty()) {
        counted.plural = plural_name(thing.name, thing.language, thing.gender);
    }
    add_plural_phrases(thing, counted);
}

void declare_count(Reader& reader, Ref thing, const Node& node) {
    if (node.find("count")) {
        reader.world()[thing].counted = std::make_shared<const Counted>();
        reader.world().counted_things.push_back(thing);
    }
}

void read_count(Reader& reader, Ref thing, Fields& fields) {
    Entity& entity = reader.world()[thing];
    const auto count = fields.optional("count");
    const auto plural = fields.optional("plural");
    Counted counted{.plural = plural ? reader.line(plural) : ""};
    if (!count) {
        if (plural) {
            reader.report(*plural, R"(Only a thing with a "count" has a "plural".)");
        }
        return;
    }
    report_traits_of_a_single_thing(reader, entity, fields);
    read_piles(reader, *count, std::exchange(entity.in, none), counted);
    add_plurals(entity, counted);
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

Ref read_single(Reader& reader, Reader::Maybe id, std::initializer_list<Kind> kinds) {
    const Ref ref = reader.ref(id, kinds);
    if (id && ref != none && reader.world()[ref].counted) {
        reader.report(*id,
                      R"({} is counted, and only a single thing will do here. For counted things )"
                      R"(there are the conditions "has" and "count", and the effects "give" and )"
                      R"("take".)",
                      Reader::quote(id->text()));
    }
    return ref;
}

void read_shop(Reader& reader, Ref keeper, Reader::Maybe node) {
    if (!node) {
        return;
    }
    Fields fields(reader, *node, "a shop");
    const Ref money = read_counted_thing(reader, fields.required("money"));
    reader.world()[keeper].shop = std::make_shared<const Shop>(
        Shop{.money = money,
             .sells = read_prices(reader, fields.optional("sells"), keeper, money),
             .buys = read_prices(reader, fields.optional("buys"), keeper, money),
             .conditions = read_conditions(reader, fields.optional("if")),
             .otherwise = reader.prose(fields.optional("else"))});
}

void finish_goods(Reader& reader, std::span<const Node> entities) {
    for (std::size_t index = 0; index < entities.size(); ++index) {
        if (const auto shop =
                reader.world().entities[index].shop ? entities[index].find("shop") : std::nullopt) {
            report_fixed_wares(reader, *shop);
        }
    }
    if (!reader.has_problems()) {
        survey_goods(reader.world());
    }
}

}  // namespace stanze::world
