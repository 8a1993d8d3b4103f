#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "world/file/document.hpp"
#include "world/model/world.hpp"

namespace stanze::world {

// These have an id, but are no room, thing or character.
enum class Named : std::uint8_t {
    rule,
    goal,
    role,
    skill,
    node,
    costume,
    animation,
    expression,
    floor,
    exit,
    need,
    quality,
    job,
    shift,
    activity,
    timer,
    state
};

// A Reader turns a document's nodes into values. It notes each fault and carries on with a harmless
// value, so that an author learns of all faults at once. An absent node gives that value too.
class Reader {
public:
    using Maybe = const std::optional<Node>&;

    explicit Reader(World& world) : world_(world) {}

    World& world() { return world_; }
    std::vector<Problem> problems() const;
    bool has_problems() const { return !problems_.empty(); }

    template <class... Arguments>
    void report(const Node& where, fmt::format_string<Arguments...> format,
                Arguments&&... arguments) {
        note(where, fmt::format(format, std::forward<Arguments>(arguments)...));
    }

    // Returns a user's text in quotes, cut short if it is long.
    static std::string quote(std::string_view text);

    // Returns " Did you mean ...?", or nothing if no known word is close.
    std::string suggestion(std::string_view word, const std::vector<std::string_view>& known) const;

    bool expect(const Node& node, Node::Type type);
    std::string prose(Maybe node);
    std::string line(Maybe node);  // An empty one is a fault.
    std::vector<std::string> lines(Maybe node);
    std::vector<Words> phrases(const std::string& name, Maybe aliases);
    bool truth(Maybe node);
    double number(Maybe node, double least, double most, double absent);
    std::int64_t integer(Maybe node, std::int64_t least, std::int64_t most, std::int64_t absent);
    Symbol symbol(const Node& node);
    Ref ref(Maybe node, std::initializer_list<Kind> kinds);
    std::vector<Ref> refs(Maybe list, std::initializer_list<Kind> kinds);

    // Returns the position of its word among these, or 0 if it is absent.
    std::size_t one_of(Maybe node, const std::vector<std::string_view>& words);

    // Says whether it is this word with its special meaning, which no id may then share.
    bool is_keyword(const Node& node, std::string_view word);

    // A name may be used before it is defined, so references are checked last.
    Symbol definition(const Node& name, Named kind);
    Symbol reference(Maybe name, Named kind) {
        return name ? refer_to(symbol(*name), kind, *name) : Symbol::empty;
    }
    std::string id(Maybe name, Named kind) { return world_.symbols.name(reference(name, kind)); }
    void define(Symbol name, Named kind) { defined_.emplace(kind, name); }
    Symbol refer_to(Symbol name, Named kind, const Node& where);
    void check_references();

    std::vector<Node> items(Maybe node);
    std::vector<Node::Member> members(Maybe node);

private:
    void note(const Node& where, std::string message);

    struct Reference {
        Named kind;
        Symbol name;
        Node where;
    };

    World& world_;
    std::vector<Problem> problems_;
    std::set<std::pair<Named, Symbol>> defined_;
    std::vector<Reference> references_;
};

// Fields hands out the keys of one object. In the end it reports those that nobody asked for.
class Fields {
public:
    Fields(Reader& reader, const Node& object, std::string_view what);
    Fields(const Fields&) = delete;
    Fields& operator=(const Fields&) = delete;
    ~Fields();

    std::optional<Node> optional(std::string_view key);
    std::optional<Node> required(std::string_view key);

private:
    Reader& reader_;
    Node object_;
    std::string_view what_;
    std::vector<Node::Member> members_;
    std::vector<std::string_view> known_;
};

}  // namespace stanze::world
