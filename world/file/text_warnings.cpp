#include "world/file/text_warnings.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "world/file/reader.hpp"
#include "world/model/blanks.hpp"
#include "world/model/names.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/words/stock_text.hpp"

namespace stanze::world {
namespace {

using Sort = Placeholder::Sort;

std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& known) {
    const auto close = nearest(word, known);
    return close ? fmt::format(" Did you mean {}?", Reader::quote(*close)) : "";
}

bool is_a_stock_blank(std::string_view name) {
    return std::ranges::any_of(stock_texts(),
                               [&](const StockText& row) { return may_have_blank(row, name); });
}

class TextChecker {
public:
    explicit TextChecker(const World& world) : world_(world) {}

    std::vector<Problem> run(const Node& root) && {
        for (const auto& [key, value] : root.members()) {
            if (is_among(key.text(), "rooms,things,characters")) {
                for (const Node::Member& entity : value.members()) {
                    check_entity(entity.value, key.text() == "things");
                }
            } else if (!is_among(key.text(), "renamed,$schema,id")) {
                check(value, key.text());
            }
        }
        return std::move(warnings_);
    }

    std::string fault_of_blank(std::string_view blank, std::string_view use) {
        const auto placeholder = read_placeholder(blank);
        return placeholder ? fault_of(*placeholder, use) : fault_of_stranger(blank, use);
    }

private:
    static constexpr std::size_t most_warnings = 100;

    using Variable = std::tuple<Aspect, std::string_view, bool>;  // It is personal, or not.

    void check_entity(const Node& entity, bool is_thing) {
        for (const auto& [key, value] : entity.members()) {
            check(value, key.text() == "name" || key.text() == "plural" ? "rename" : key.text());
        }
        const auto wording = is_thing ? entity.find("wording") : std::nullopt;
        for (const auto& [key, value] :
             wording ? wording->members() : std::vector<Node::Member>{}) {
            const StockText* row = find_stock_text(key.text());
            if (row != nullptr && !is_about_a_thing(*row) && !blames_a_thing(*row)) {
                warn(key, fmt::format("{} is never about a thing, so nobody reads this. Move it to "
                                      "the wording of a room or of the world.",
                                      Reader::quote(row->key)));
            }
        }
    }

    // These are mostly about a person, but a player may try them on a thing.
    static bool blames_a_thing(const StockText& row) {
        return is_among(row.key, "takes_no_orders,nothing_to_say");
    }

    // The use is the key that the node stands under, or "rename" for any name.
    void check(const Node& node, std::string_view use) {
        if (node.type() == Node::Type::text) {
            for_each_blank(node.text(),
                           [&](std::string_view blank) { check_blank(node, blank, use); });
        } else if (node.type() == Node::Type::list) {
            for (const Node& item : node.items()) {
                check(item, use);
            }
        } else if (node.type() == Node::Type::object) {
            for (const auto& [key, value] : node.members()) {
                const bool is_name = key.text() == "to" && node.find("rename");
                check(value, use == "wording" ? use : (is_name ? "rename" : key.text()));
            }
        }
    }

    void check_blank(const Node& node, std::string_view blank, std::string_view use) {
        if (warnings_.size() >= most_warnings) {
            return;
        }
        if (const std::string why = fault_of_blank(blank, use); !why.empty()) {
            warn(node, fmt::format("{} {}", Reader::quote(fmt::format("{{{}}}", blank)), why));
        }
    }

    std::string fault_of(const Placeholder& placeholder, std::string_view use) {
        if (is_among(use, "title,aliases,answer,verb")) {
            return "is not filled in here. Remove it.";
        }
        if (use == "rename" && (placeholder.sort == Sort::name || placeholder.sort == Sort::count ||
                                placeholder.is_of_player)) {
            return "differs from player to player, but a name is the same for all. Put it in the "
                   "description.";
        }
        if (use == "wording" && !placeholder.words.empty() && is_a_stock_blank(placeholder.id)) {
            return "";
        }
        std::vector<std::string_view> known;
        if (placeholder.sort == Sort::timer) {
            for (const auto& [id, timer] : world_.timers) {
                known.emplace_back(world_.symbols.name(id));
            }
        } else if (placeholder.sort == Sort::count) {
            for (const Ref thing : world_.counted_things) {
                known.emplace_back(world_[thing].id.value);
            }
        } else {
            return placeholder.sort == Sort::name ? "" : fault_of_variable(placeholder);
        }
        if (std::ranges::count(known, placeholder.id) > 0) {
            return "";
        }
        return fmt::format("names no {}.{}",
                           placeholder.sort == Sort::timer ? "timer" : "counted thing",
                           did_you_mean(placeholder.id, known));
    }

    std::string fault_of_variable(const Placeholder& placeholder) {
        const Aspect aspect = placeholder.sort == Sort::number ? Aspect::number : Aspect::text;
        const bool is_personal = placeholder.is_of_player || world_.has_personal_puzzles;
        if (variables().contains({aspect, placeholder.id, is_personal})) {
            return "";
        }
        return "names a variable that nothing sets." + advice_on(placeholder.id);
    }

    // Braces may be meant as they are, so this warns only of what comes close to a placeholder.
    std::string fault_of_stranger(std::string_view blank, std::string_view use) {
        if (use == "wording" || is_among(blank, "it,other,me")) {
            return "";  // The loader checks the first, and minds fill in the others.
        }
        if (use == "others") {
            return may_have_blank(*find_stock_text("deed_with_two.others"), blank)
                       ? ""
                       : R"(is no placeholder. "others" can have {Actor}, {thing}, {target} and variables.)";
        }
        const std::string_view first = blank.substr(0, blank.find(' '));
        if (first == "plural") {
            return R"(needs its words, as in "{plural V|league|leagues}".)";
        }
        std::string advice = advice_on(blank.substr(blank.rfind(' ') + 1));
        if (is_among(blank, "actor,Actor,player,Player")) {
            advice = R"( Did you mean "{name}"?)";
        } else if (advice.empty()) {
            advice = did_you_mean(first, {"name", "number", "text", "timer", "count", "plural"});
        }
        return advice.empty() ? "" : "is no placeholder, so players read it as it is." + advice;
    }

    std::string advice_on(std::string_view id) {
        std::vector<std::string_view> names;
        for (const auto& [aspect, name, is_personal] : variables()) {
            names.push_back(name);
        }
        const auto close = nearest(id, names);
        for (const auto& [aspect, name, is_personal] : variables()) {
            if (name == close) {
                return fmt::format(R"( Did you mean "{{{} {}{}}}"?)",
                                   aspect == Aspect::number ? "number" : "text", name,
                                   is_personal && !world_.has_personal_puzzles ? " of player" : "");
            }
        }
        return "";
    }

    // Most worlds have no blanks, and are spared the search.
    const std::set<Variable>& variables() {
        if (!has_searched_) {
            has_searched_ = true;
            for_each_write(world_, [&](const Writes& writes) {
                for (const auto& [slot, range] : writes.cells) {
                    if (is_one_of<Aspect::number, Aspect::text>(slot.cell.aspect)) {
                        variables_.emplace(slot.cell.aspect,
                                           world_.symbols.name(Symbol{slot.cell.item}),
                                           slot.actor == Slot::Actor::subject);
                    }
                }
            });
        }
        return variables_;
    }

    void warn(const Node& where, std::string message) {
        warnings_.push_back({where.place(), std::move(message)});
    }

    const World& world_;
    bool has_searched_ = false;
    std::set<Variable> variables_;
    std::vector<Problem> warnings_;
};

}  // namespace

std::vector<Problem> warnings_about_texts(const World& world, const Node& root) {
    return TextChecker(world).run(root);
}

PlaceholderChecker placeholder_checker(const World& world) {
    return [checker = TextChecker(world)](std::string_view blank, std::string_view use) mutable {
        return checker.fault_of_blank(blank, use);
    };
}

}  // namespace stanze::world
