#include "world/translation/source_texts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "world/file/shape.hpp"
#include "world/model/blanks.hpp"
#include "world/model/names.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

std::optional<TextSort> sort_of_shape(const Shape& shape) {
    using enum TextSort;
    static const std::map<std::string, TextSort, std::less<>> sorts{
        {"text", TextSort::text}, {"value", value},     {"name", name},
        {"new name", new_name},   {"plural", plural},   {"alias", alias},
        {"detail", detail},       {"topic", topic},     {"exit", exit},
        {"verb", TextSort::verb}, {"synonym", synonym}, {"answer", answer},
        {"keyword", keyword},     {"order", order}};
    if (shape.translate.empty()) {
        return shape.format == "prose" ? std::optional(TextSort::text) : std::nullopt;
    }
    return shape.translate == "no" ? std::nullopt : std::optional(sorts.at(shape.translate));
}

bool fits_node(const Shape& shape, const Node& node) {
    using Type = Shape::Type;
    switch (node.type()) {
        case Node::Type::text:
            return shape.type == Type::text;
        case Node::Type::list:
            return shape.type == Type::list;
        case Node::Type::object:
            return shape.type == Type::object || shape.type == Type::map;
        default:
            return false;
    }
}

const Shape* part_for(const Shape& either, const Node& node) {
    if (either.has_forms()) {
        return either.form_with([&](const auto& key) { return node.find(key); });
    }
    const auto* part =
        find_where(either.parts, [&](const Shape* any) { return fits_node(*any, node); });
    return part == nullptr ? nullptr : *part;
}

// A number, or a lone placeholder, reads the same in every language.
bool has_words(std::string_view written) {
    const std::string rest = with_blanks_filled(written, [](std::string_view blank, std::string&) {
        return blank.find('|') == std::string_view::npos && read_placeholder(blank).has_value();
    });
    return rest.find_first_not_of("0123456789 \n") != std::string::npos;
}

std::string id_under(const Node& object, std::string_view key) {
    const auto value = object.find(key);
    return value ? text::single_line(value->text()) : "";
}

// This walks the file beside its schema.
class TextFinder {
public:
    explicit TextFinder(const World& world) : world_(world) {
        for (const Rule& rule : world.rules.all()) {
            rules_[rule.place] = &rule;
        }
    }

    std::vector<SourceText> run(const Node& root) && {
        visit(root, world_shape(), {});
        std::vector<SourceText> all;
        std::map<std::pair<std::string, std::string>, std::size_t> positions;
        for (SourceText& found : found_) {
            if (found.sort == TextSort::value && !shown_.contains(found.uses.front().part)) {
                continue;
            }
            const auto [at, is_new] =
                positions.try_emplace({found.context, found.original}, all.size());
            if (is_new) {
                all.push_back(std::move(found));
            } else {
                all[at->second].uses.push_back(std::move(found.uses.front()));
            }
        }
        return all;
    }

private:
    struct Scope {
        std::string path;
        std::string holder;
        std::string key;
        std::optional<Node> object;  // The key is this one's.
        std::size_t index = 0;       // It is the position in the innermost list.
        Ref entity = none;
        std::string topic;
        const Rule* rule = nullptr;
    };

    void visit(const Node& node, const Shape& shape, Scope scope) {
        scope.holder = shape.definition.empty() ? scope.holder : shape.definition;
        if (shape.type == Shape::Type::either) {
            if (const Shape* part = part_for(shape, node)) {
                visit(node, *part, std::move(scope));
            }
        } else if (!fits_node(shape, node)) {
            return;
        } else if (shape.type == Shape::Type::text) {
            add(node, shape, scope);
        } else if (shape.type == Shape::Type::list) {
            visit_items(node, shape, std::move(scope));
        } else {
            scope.object = node;
            scope.rule =
                shape.definition == "rule" ? value_under(rules_, node.place()) : scope.rule;
            for (const Node::Member& member : node.members()) {
                visit_member(member, shape, scope);
            }
        }
    }

    void visit_items(const Node& list, const Shape& shape, Scope scope) {
        const std::string path = scope.path;
        const std::vector<Node> items = shape.item == nullptr ? std::vector<Node>{} : list.items();
        for (scope.index = 0; scope.index < items.size(); ++scope.index) {
            scope.path = fmt::format("{}[{}]", path, scope.index);
            visit(items[scope.index], *shape.item, scope);
        }
    }

    void visit_member(const Node::Member& member, const Shape& shape, Scope scope) {
        scope.key = text::single_line(member.key.text());
        scope.path += (scope.path.empty() ? "" : ".") + scope.key;
        scope.index = 0;
        if (const Shape::Property* property = shape.property(member.key.text())) {
            visit(member.value, *property->shape, std::move(scope));
        } else if (shape.item != nullptr) {
            if (family_of(shape.key->defines) == "entity") {
                scope.entity = world_.find({scope.key});
            }
            scope.topic = shape.key->translate == "topic" ? scope.key : scope.topic;
            add(member.key, *shape.key, scope);
            visit(member.value, *shape.item, std::move(scope));
        }
    }

    void add(const Node& node, const Shape& shape, const Scope& scope) {
        const auto sort = sort_of_shape(shape);
        if (!sort) {
            return;
        }
        for_each_blank(node.text(), [&](std::string_view blank) {
            const auto placeholder = read_placeholder(blank);
            if (placeholder && placeholder->sort == Placeholder::Sort::text) {
                shown_.emplace(placeholder->id);
            }
        });
        TextUse use{.place = node.place(),
                    .path = scope.path,
                    .written = std::string(node.text()),
                    .holder = scope.holder,
                    .key = scope.key,
                    .entity = scope.entity,
                    .part = scope.topic,
                    .rule = scope.rule == nullptr ? Symbol::empty : scope.rule->id};
        if (has_words(use.written) && locate(use, *sort, scope)) {
            found_.push_back({*sort,
                              text::composed(context_of(use, *sort, scope)),
                              text::composed(text::printable(use.written)),
                              {std::move(use)}});
        }
    }

    // Notes what the text belongs to. It returns false for a word that the packs have already.
    bool locate(TextUse& use, TextSort sort, const Scope& scope) const {
        const auto under = [&](std::string_view key) {
            return scope.object ? id_under(*scope.object, key) : "";
        };
        if (sort == TextSort::value) {
            use.part = under("set");
        } else if (sort == TextSort::new_name) {
            use.entity = world_.find({under("rename")});
            return use.entity != none;
        } else if (sort == TextSort::exit) {
            use.entity = scope.holder == "effect" ? world_.find({under("of")}) : use.entity;
            return locate_exit(use);
        } else if (sort == TextSort::synonym) {
            use.part = verb_of_synonym(use.written);
            return !use.part.empty();
        } else if (sort == TextSort::verb) {
            if (scope.rule == nullptr || scope.index >= scope.rule->on.verbs.size()) {
                return false;
            }
            use.part = scope.rule->on.verbs[scope.index];
            return verb_named(use.part) == nullptr;
        }
        return true;
    }

    std::string verb_of_synonym(const std::string& phrase) const {
        return value_under(world_.synonyms, joined(text::plain_words(phrase)));
    }

    bool locate_exit(TextUse& use) const {
        const Words words = text::words(use.written);
        const Exit* exit =
            use.entity == none
                ? nullptr
                : find_where(world_[use.entity].exits, [&](const Exit& any) {
                      return any.compass == nullptr && text::words(any.direction) == words;
                  });
        use.part = exit == nullptr ? "" : exit->direction;
        return exit != nullptr;
    }

    // One word may need two translations, as the names of two things or as a name and a verb.
    std::string context_of(const TextUse& use, TextSort sort, const Scope& scope) const {
        const std::string owner = use.entity == none ? "" : world_[use.entity].id.value;
        switch (sort) {
            case TextSort::text:
            case TextSort::value:
                return "";
            case TextSort::name:
                return "name of " + owner;
            case TextSort::new_name:
                return "new name of " + owner;
            case TextSort::plural:
                return "plural of " + owner;
            case TextSort::alias:
                return "alias of " + owner;
            case TextSort::detail:
                return "detail of " + owner;
            case TextSort::topic:
                return "topic";
            case TextSort::exit:
                return "exit of " + owner;
            case TextSort::verb:
                return "verb";
            case TextSort::synonym:
                return "synonym of " + scope.key;
            case TextSort::answer:
                return "answer";
            case TextSort::keyword:
                return "keyword";
            case TextSort::order:
                return "activity";
        }
        return "";
    }

    const World& world_;
    std::map<SourcePosition, const Rule*> rules_;
    std::vector<SourceText> found_;  // Each has one use.
    std::set<std::string> shown_;    // Some text shows these text variables.
};

}  // namespace

std::vector<SourceText> source_texts_of(const World& world, const Node& root) {
    return TextFinder(world).run(root);
}

}  // namespace stanze::world
