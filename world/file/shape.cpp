#include "world/file/shape.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "schema/language/language.hpp"
#include "world/file/document.hpp"

namespace stanze::world {
namespace {

std::vector<Node> items_at(const Node& node, std::string_view key) {
    const auto list = node.find(key);
    return list ? list->items() : std::vector<Node>{};
}

std::vector<Node::Member> members_at(const Node& node, std::string_view key) {
    const auto object = node.find(key);
    return object ? object->members() : std::vector<Node::Member>{};
}

bool lists(const std::vector<Node>& words, std::string_view word) {
    return std::ranges::count(words, word, &Node::text) > 0;
}

void annotate(Shape& shape, const Node& node) {
    static const std::map<std::string_view, std::string Shape::*> texts{
        {"title", &Shape::title},   {"description", &Shape::description},
        {"format", &Shape::format}, {"sentence", &Shape::sentence},
        {"group", &Shape::group},   {"defines", &Shape::defines},
        {"within", &Shape::within}, {"translate", &Shape::translate}};
    for (const auto& [name, value] : node.members()) {
        const std::string_view key = name.text();
        if (const auto text = texts.find(key); text != texts.end()) {
            shape.*text->second = value.text();
        } else if (key == "names" || key == "words" || key == "enum") {
            for (const Node& word : value.items()) {
                (key == "names" ? shape.names : shape.words).emplace_back(word.text());
            }
        } else if (key == "default") {
            shape.usual = value.source();
        } else if (key == "examples") {
            shape.example = value.items().front().source();
        } else if (key == "minimum" || key == "maximum") {
            (key == "minimum" ? shape.least : shape.most) = value.number();
        } else if (key == "minItems" || key == "maxItems") {
            (key == "minItems" ? shape.least_items : shape.most_items) =
                static_cast<std::size_t>(value.number());
        }
    }
}

Shape::Type type_of(const Node& node) {
    using enum Shape::Type;
    static const std::map<std::string_view, Shape::Type> types{
        {"null", null},   {"boolean", boolean}, {"integer", integer}, {"number", number},
        {"string", text}, {"array", list},      {"object", map}};
    const auto type = node.find("type");
    const auto items = node.find("items");
    if (node.find("properties")) {
        return object;
    }
    if (items && items->type() == Node::Type::list) {
        return tuple;
    }
    if (type) {
        return types.at(type->text());
    }
    if (node.find("anyOf")) {
        return either;
    }
    return node.find("enum") ? choice : text;
}

// This reads the schema once, and owns every shape.
class Shapes {
public:
    Shapes() {
        const Document document = Document::parse(std::string(schema_source().front())).value();
        const auto definitions = members_at(document.root(), "definitions");
        for (const auto& [name, node] : definitions) {
            named_[std::string(name.text())].definition = name.text();
        }
        for (const auto& [name, node] : definitions) {
            fill(named_.find(name.text())->second, node);
        }
        root_ = read(document.root());
        // Only now is every definition whole, and fit to be copied.
        for (const auto& [shape, node] : references_) {
            *shape = named(definition_in(node));
            annotate(*shape, node);
        }
        references_.clear();
    }

    const Shape& root() const { return *root_; }
    const Shape& named(std::string_view name) const { return named_.at(std::string(name)); }

private:
    static std::string_view definition_in(const Node& reference) {
        const std::string_view target = reference.find("$ref").value_or(reference).text();
        return target.substr(target.rfind('/') + 1);
    }

    const Shape* read(const Node& node) {
        Shape& shape = unnamed_.emplace_back();
        if (node.find("$ref")) {
            references_.emplace_back(&shape, node);
        } else {
            fill(shape, node);
        }
        return &shape;
    }

    const Shape* read_or(const Node& node, std::string_view key, const Shape* absent = nullptr) {
        const auto part = node.find(key);
        return part ? read(*part) : absent;
    }

    void fill(Shape& shape, const Node& node) {
        shape.type = type_of(node);
        annotate(shape, node);
        if (shape.format == "language") {
            shape.type = Shape::Type::choice;
            std::ranges::transform(Language::all(), std::back_inserter(shape.words),
                                   &Language::code);
        } else if (shape.type == Shape::Type::list) {
            shape.item = read_or(node, "items");
        } else if (shape.type == Shape::Type::map) {
            shape.item = read_or(node, "additionalProperties");
            shape.key = read_or(node, "propertyNames", &any_text_);
        } else if (shape.type == Shape::Type::object) {
            read_properties(shape, node);
        } else {
            for (const Node& part :
                 items_at(node, shape.type == Shape::Type::tuple ? "items" : "anyOf")) {
                shape.parts.push_back(read(part));
            }
        }
    }

    void read_properties(Shape& shape, const Node& node) {
        for (const Node::Member& group : members_at(node, "groups")) {
            shape.groups.emplace_back(group.key.text());
        }
        for (const auto& [key, value] : members_at(node, "properties")) {
            Shape::Property property{std::string(key.text()), read(value),
                                     lists(items_at(node, "required"), key.text())};
            for (const auto& [heading, keys] : members_at(node, "groups")) {
                if (lists(keys.items(), property.key)) {
                    property.group = heading.text();
                }
            }
            shape.properties.push_back(std::move(property));
        }
    }

    const Shape any_text_{.type = Shape::Type::text};
    std::map<std::string, Shape, std::less<>> named_;
    std::deque<Shape> unnamed_;
    std::vector<std::pair<Shape*, Node>> references_;
    const Shape* root_ = nullptr;
};

const Shapes& shapes() {
    static const Shapes all;
    return all;
}

}  // namespace

const Shape::Property* Shape::property(std::string_view name) const {
    const auto found = std::ranges::find(properties, name, &Property::key);
    return found == properties.end() ? nullptr : &*found;
}

std::string family_of(const std::string& kind) {
    return kind == "room" || kind == "thing" || kind == "character" ? "entity" : kind;
}

bool has_owner(std::string_view kind) {
    return kind == "node" || kind == "choice" || kind == "exit" || kind == "floor" ||
           kind == "state";
}

const Shape& world_shape() {
    return shapes().root();
}

const Shape& shape_named(std::string_view definition) {
    return shapes().named(definition);
}

}  // namespace stanze::world
