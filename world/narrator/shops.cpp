#include "world/narrator/shops.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/model/names.hpp"
#include "world/rules/conditions.hpp"
#include "world/state/amounts.hpp"
#include "world/state/wares.hpp"
#include "world/words/wording.hpp"

namespace stanze::world::describe {
namespace {

const char* icon_of_deal(bool is_sale) {
    return is_sale ? ":icons/sell" : ":icons/buy";
}

Value amount_at_hand(const State& state, Ref owner, Ref thing) {
    return amount_among(state, holders_at_hand(state, owner, thing), thing);
}

About about_price(const State& state, Ref viewer, Ref keeper, const Price& price) {
    return {.actor = viewer,
            .thing = price.thing,
            .target = state[keeper].shop->money,
            .person = keeper,
            .thing_count = 1,
            .target_count = price.amount};
}

std::vector<Price> prices_now(const State& state, Ref keeper, bool is_sale) {
    const Shop& shop = *state[keeper].shop;
    if (is_sale) {
        return shop.buys;
    }
    return filtered(shop.sells,
                    [&](const Price& price) { return is_in_stock(state, keeper, price.thing); });
}

std::string price_line(const State& state, Ref viewer, Ref keeper, const Price& price,
                       bool is_sale) {
    const About about = about_price(state, viewer, keeper, price);
    std::string line = worded(state, "listed_price"_msg, about);
    if (!is_sale && state[price.thing].counted && !never_runs_out(state, keeper, price.thing)) {
        add_sentence(line,
                     worded(state, "listed_stock"_msg, about,
                            {{"left", std::to_string(amount_within(state, keeper, price.thing))}}));
    }
    return line;
}

std::string price_list(const State& state, Ref viewer, Ref keeper, bool is_sale) {
    const auto lines = transformed(prices_now(state, keeper, is_sale), [&](const Price& price) {
        return price_line(state, viewer, keeper, price, is_sale);
    });
    const Key some = is_sale ? "shop_buys"_msg : "shop_sells"_msg;
    const Key nothing = is_sale ? "shop_buys_nothing"_msg : "shop_sells_nothing"_msg;
    return worded(state, lines.empty() ? nothing : some,
                  {.actor = viewer, .thing = keeper, .person = keeper},
                  {{"list", text::join(lines, ", ")}});
}

std::string amount_held(const State& state, Ref viewer, Ref thing) {
    return worded(
        state, "amount_held"_msg,
        {.actor = viewer, .thing = thing, .thing_count = amount_at_hand(state, viewer, thing)});
}

bool has_at_hand(const State& state, Ref viewer, Ref thing) {
    return state[thing].counted ? amount_at_hand(state, viewer, thing) > 0
                                : state.is_within(thing, viewer);
}

std::vector<Option> deals_with(const State& state, Ref viewer, Ref keeper, bool is_sale) {
    std::vector<Option> options;
    for (const Price& price : prices_now(state, keeper, is_sale)) {
        if (!is_sale || has_at_hand(state, viewer, price.thing)) {
            options.push_back({text::capitalised(price_line(state, viewer, keeper, price, is_sale)),
                               {is_sale ? verb::sell : verb::buy, state.id_of(price.thing),
                                state.id_of(keeper)}});
        }
    }
    return options;
}

bool is_open_to(const State& state, Ref viewer, Ref keeper) {
    return may_hold(state, viewer, state[keeper].shop->conditions);
}

// With nothing to choose from, the item sends the bare verb, whose answer says why.
void add_keepers_items(const State& state, Ref viewer, Ref keeper, std::vector<MenuItem>& menu) {
    const Shop& shop = *state[keeper].shop;
    for (const bool is_sale : {false, true}) {
        if ((is_sale ? shop.buys : shop.sells).empty()) {
            continue;
        }
        MenuItem item{.label = stock_worded(state, is_sale ? "menu.sell"_msg : "menu.buy"_msg),
                      .icon = icon_of_deal(is_sale)};
        if (is_open_to(state, viewer, keeper)) {
            item.options = deals_with(state, viewer, keeper, is_sale);
        }
        if (item.options.empty()) {
            item.command = {.verb = is_sale ? verb::sell : verb::buy,
                            .target = state.id_of(keeper)};
        } else {
            item.title = amount_held(state, viewer, shop.money);
        }
        menu.push_back(std::move(item));
    }
}

// This builds the items that deal with one pile or thing.
class GoodsMenu {
public:
    GoodsMenu(const State& state, Ref viewer, Ref what)
        : state_(state),
          viewer_(viewer),
          what_(what),
          kind_(state.kind_of(what)),
          is_own_(state.is_within(what, viewer)),
          is_several_(state.count_in(what) > 1) {}

    std::vector<MenuItem> items() && {
        const Ref seller = state_.is_pile(what_)
                               ? seller_within(state_, state_.holder_of_pile(what_), kind_)
                               : seller_in_sight(state_, viewer_, what_);
        if (seller != none) {
            add_deal(seller, false);
            return std::move(items_);
        }
        if (state_.is_pile(what_)) {
            add_moves();
        }
        for (const Ref keeper : state_.shopkeepers()) {
            if (is_own_ && is_keeper_in_sight(state_, viewer_, keeper)) {
                add_deal(keeper, true);
            }
        }
        return std::move(items_);
    }

private:
    Command command(const char* verb, const char* count = "", Ref target = none) const {
        return {.verb = verb,
                .thing = state_.id_of(what_),
                .target = state_.id_of(target),
                .text = count};
    }

    // The verb is an id, which the message selects its words by.
    std::string label(Key key, const char* verb, About about = {}) const {
        about.thing = kind_;
        return stock_worded(state_, key, about, {{"verb", verb}});
    }

    std::string question(const char* verb) const { return label("menu.how_many"_msg, verb); }

    void add_one_all_or_some(const char* verb, const char* icon) {
        if (!is_several_) {
            items_.push_back({label("menu.move_it"_msg, verb), icon, command(verb)});
            return;
        }
        items_.push_back({label("menu.move_all"_msg, verb), icon, command(verb, "all")});
        items_.push_back({label("menu.move_one"_msg, verb), icon, command(verb, "1")});
        items_.push_back({.label = label("menu.some"_msg, verb),
                          .icon = icon,
                          .command = command(verb),
                          .asks = question(verb)});
    }

    void add_moves() {
        const Ref holder = state_.holder_of_pile(what_);
        if (holder != viewer_ && (is_own_ || owner_of(state_, holder) == none)) {
            add_one_all_or_some(verb::take, ":icons/take");
        }
        if (is_own_) {
            add_one_all_or_some(verb::drop, ":icons/drop");
            add_gifts();
        }
    }

    // An item asks for either a number or a person, so there is one for each of the first few.
    void add_gifts() {
        constexpr std::size_t most_people = 3;
        constexpr const char* icon = ":icons/give";
        const auto add = [&](Key key, const char* count, Value amount) {
            items_.push_back(
                {.label = label(key, verb::give),
                 .icon = icon,
                 .command = command(verb::give, count),
                 .prompt = label("menu.give_amount_to"_msg, verb::give, {.thing_count = amount})});
        };
        add(is_several_ ? "menu.give_one_to"_msg : "menu.give_to"_msg, "1", 1);
        if (!is_several_) {
            return;
        }
        add("menu.give_all_to"_msg, "all", state_.count_in(what_));
        std::size_t people = 0;
        for (const Ref other : state_.maybe_characters_at(state_.place_of(viewer_))) {
            if (other != viewer_ &&
                (state_.is_player(other) || std::ranges::count(state_[other].likes, kind_) > 0) &&
                ++people <= most_people) {
                items_.push_back(
                    {.label = label("menu.give_some_to"_msg, verb::give, {.person = other}),
                     .icon = icon,
                     .command = command(verb::give, "", other),
                     .asks = question(verb::give)});
            }
        }
    }

    void add_deal(Ref keeper, bool is_sale) {
        const Shop& shop = *state_[keeper].shop;
        const auto price = price_among(is_sale ? shop.buys : shop.sells, kind_);
        if (!price) {
            return;
        }
        const char* verb = is_sale ? verb::sell : verb::buy;
        items_.push_back({label(is_several_ ? "menu.deal_one"_msg : "menu.deal"_msg, verb,
                                {.target = shop.money, .target_count = price}),
                          icon_of_deal(is_sale), command(verb, "", keeper)});
        if (is_several_) {
            items_.push_back({.label = label("menu.some"_msg, verb),
                              .icon = icon_of_deal(is_sale),
                              .command = command(verb, "", keeper),
                              .asks = question(verb)});
        }
    }

    const State& state_;
    Ref viewer_;
    Ref what_;
    Ref kind_;
    bool is_own_;
    bool is_several_;
    std::vector<MenuItem> items_;
};

}  // namespace

std::string goods(const State& state, Ref viewer, Ref what) {
    std::string text;
    if (const auto& shop = state[what].shop; shop && is_open_to(state, viewer, what)) {
        add_line(text, shop->sells.empty() ? "" : price_list(state, viewer, what, false));
        add_line(text, shop->buys.empty() ? "" : price_list(state, viewer, what, true));
    }
    const Ref thing = state.kind_of(what);
    if (const Ref keeper = seller_in_sight(state, viewer, thing);
        keeper != none && is_in_stock(state, keeper, thing)) {
        const Price price{thing, price_among(state[keeper].shop->sells, thing).value_or(0)};
        add_line(text, worded(state, "price"_msg, about_price(state, viewer, keeper, price)));
    }
    if (state[thing].counted && has_at_hand(state, viewer, thing)) {
        add_line(text, amount_held(state, viewer, thing));
    }
    return text;
}

Event wares(const State& state, Ref viewer, const std::vector<Ref>& keepers, bool is_sale) {
    Event event{.kind = EventKind::options};
    std::vector<Ref> moneys;
    for (const Ref keeper : keepers) {
        add_line(event.text, price_list(state, viewer, keeper, is_sale));
        std::ranges::move(deals_with(state, viewer, keeper, is_sale),
                          std::back_inserter(event.options));
        if (std::ranges::count(moneys, state[keeper].shop->money) == 0) {
            moneys.push_back(state[keeper].shop->money);
        }
    }
    for (const Ref money : moneys) {
        add_sentence(event.cue, amount_held(state, viewer, money));
    }
    add_line(event.text, event.cue);
    return event.options.empty() ? Event{.text = std::move(event.text)} : event;
}

void add_goods_to_menu(const State& state, Ref viewer, Ref what, std::vector<MenuItem>& menu) {
    if (state.world().counted_things.empty()) {
        return;
    }
    std::vector<MenuItem> items = GoodsMenu(state, viewer, what).items();
    if (state[what].shop) {
        add_keepers_items(state, viewer, what, items);
    }
    // These say less, or are about another pile of the same kind.
    std::erase_if(menu, [&](const MenuItem& plain) {
        const std::string& word = plain.command.verb;
        return (state[what].counted && is_among(word, "take,drop,give,buy,sell")) ||
               (state[what].kind == Kind::thing && !state[what].shop &&
                std::ranges::any_of(
                    items, [&](const MenuItem& item) { return item.command.verb == word; }));
    });
    const auto after_look = std::ranges::find_if(menu, [](const MenuItem& item) {
        return !item.is_default && item.command.verb != verb::examine;
    });
    menu.insert(after_look, items.begin(), items.end());
}

}  // namespace stanze::world::describe
