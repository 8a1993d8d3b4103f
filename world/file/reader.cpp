#include "world/file/reader.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_set>

#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

// Each suggestion looks at every id, and nobody reads further than this anyway.
constexpr std::size_t most_suggestions = 100;
constexpr std::size_t most_problems = 1000;

std::string_view name_of(Node::Type type) {
    using enum Node::Type;
    static const std::map<Node::Type, std::string_view> names{
        {null, "null"},          {boolean, "true or false"},
        {number, "a number"},    {Node::Type::text, "text in quotes"},
        {list, "a list in [ ]"}, {object, "keys in { }"}};
    return names.at(type);
}

std::string_view name_of(Kind kind) {
    using enum Kind;
    static const std::map<Kind, std::string_view> names{
        {room, "room"}, {thing, "thing"}, {character, "character"}};
    return names.at(kind);
}

std::string_view name_of(Named kind) {
    using enum Named;
    static const std::map<Named, std::string_view> names{{rule, "rule"},
                                                         {goal, "goal"},
                                                         {role, "role"},
                                                         {skill, "skill"},
                                                         {node, "dialogue node"},
                                                         {costume, "costume"},
                                                         {animation, "animation"},
                                                         {expression, "expression"},
                                                         {floor, "floor"},
                                                         {exit, "exit"},
                                                         {need, "need"},
                                                         {quality, "quality"},
                                                         {job, "job"},
                                                         {shift, "shift"},
                                                         {activity, "activity"},
                                                         {timer, "timer"},
                                                         {state, "state"}};
    return names.at(kind);
}

std::string name_of(std::initializer_list<Kind> kinds) {
    const auto names = transformed(kinds, [](Kind kind) { return name_of(kind); });
    return text::join(names, " or ");
}

}  // namespace

std::vector<Problem> Reader::problems() const {
    auto sorted = problems_;
    std::ranges::sort(sorted);
    return sorted;
}

void Reader::note(const Node& where, std::string message) {
    if (problems_.size() < most_problems) {
        problems_.push_back({where.place(), std::move(message)});
    } else if (problems_.size() == most_problems) {
        problems_.push_back(
            {where.place(), fmt::format("Only the first {} faults are listed.", most_problems)});
    }
}

std::string Reader::quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format("\"{}{}\"", text::head(text, longest), text.size() > longest ? "..." : "");
}

std::string Reader::suggestion(std::string_view word,
                               const std::vector<std::string_view>& known) const {
    const auto close = problems_.size() < most_suggestions ? nearest(word, known) : std::nullopt;
    return close ? fmt::format(" Did you mean {}?", quote(*close)) : "";
}

bool Reader::expect(const Node& node, Node::Type type) {
    if (node.type() != type) {
        report(node, "Expected {} here, not {}.", name_of(type), name_of(node.type()));
    }
    return node.type() == type;
}

std::string Reader::prose(Maybe node) {
    return node && expect(*node, Node::Type::text) ? text::printable(node->text()) : "";
}

std::string Reader::line(Maybe node) {
    if (!node || !expect(*node, Node::Type::text)) {
        return "";
    }
    std::string content = text::single_line(node->text());
    if (content.empty()) {
        report(*node, "This must not be empty.");
    }
    return content;
}

std::vector<std::string> Reader::lines(Maybe node) {
    return transformed(items(node), [&](const Node& item) { return line(item); });
}

std::vector<Words> Reader::phrases(const std::string& name, Maybe aliases) {
    std::vector<Words> all{noun_phrase(name, world().language)};
    for (const std::string& alias : lines(aliases)) {
        all.push_back(noun_phrase(alias, world().language));
    }
    return all;
}

bool Reader::truth(Maybe node) {
    return node && expect(*node, Node::Type::boolean) && node->text() == "true";
}

double Reader::number(Maybe node, double least, double most, double absent) {
    if (!node || !expect(*node, Node::Type::number)) {
        return absent;
    }
    const double value = node->number();
    if (value < least || value > most) {
        report(*node, "Expected a number from {} to {} here.", least, most);
        return absent;
    }
    return value;
}

std::int64_t Reader::integer(Maybe node, std::int64_t least, std::int64_t most,
                             std::int64_t absent) {
    const double value = number(node, static_cast<double>(least), static_cast<double>(most),
                                static_cast<double>(absent));
    if (node && value != std::floor(value)) {
        report(*node, "Expected a whole number here.");
    }
    return static_cast<std::int64_t>(value);
}

Symbol Reader::symbol(const Node& node) {
    return world_.symbols.intern(line(node));
}

Ref Reader::ref(Maybe node, std::initializer_list<Kind> kinds) {
    const EntityId id{line(node)};
    if (!node || id.empty()) {
        return none;
    }
    const auto fits = [&](Kind kind) { return std::ranges::find(kinds, kind) != kinds.end(); };
    const Ref found = world_.find(id);
    if (found != none && fits(world_[found].kind)) {
        return found;
    }
    if (found != none) {
        report(*node, "{} is a {}, but a {} is needed here.", quote(id.value),
               name_of(world_[found].kind), name_of(kinds));
        return none;
    }
    std::vector<std::string_view> ids;
    if (problems_.size() < most_suggestions) {
        for (const Entity& entity : world_.entities) {
            if (fits(entity.kind)) {
                ids.emplace_back(entity.id.value);
            }
        }
    }
    report(*node, "No {} has the id {}.{}", name_of(kinds), quote(id.value),
           suggestion(id.value, ids));
    return none;
}

std::vector<Ref> Reader::refs(Maybe list, std::initializer_list<Kind> kinds) {
    auto found = transformed(items(list), [&](const Node& item) { return ref(item, kinds); });
    std::erase(found, none);
    return found;
}

std::size_t Reader::one_of(Maybe node, const std::vector<std::string_view>& words) {
    const std::string word = line(node);
    const auto found = std::ranges::find(words, word);
    if (node && !word.empty() && found == words.end()) {
        report(*node, "Expected \"{}\" here.", text::join(words, "\" or \""));
    }
    return found == words.end() ? 0 : static_cast<std::size_t>(found - words.begin());
}

bool Reader::is_keyword(const Node& node, std::string_view word) {
    if (node.text() == word && world_.find({std::string(word)}) != none) {
        report(node, "{} has a meaning of its own here, but is also an id. Rename the id.",
               quote(word));
    }
    return node.text() == word;
}

Symbol Reader::definition(const Node& name, Named kind) {
    const Symbol id = symbol(name);
    if (!defined_.emplace(kind, id).second) {
        report(name, "Another {} has the id {}.", name_of(kind), quote(name.text()));
    }
    return id;
}

Symbol Reader::refer_to(Symbol name, Named kind, const Node& where) {
    references_.push_back({kind, name, where});
    return name;
}

void Reader::check_references() {
    for (const auto& [kind, name, where] : references_) {
        if (name == Symbol::empty || defined_.contains({kind, name})) {
            continue;
        }
        // What belongs to a room or thing is filed as "room/name".
        const std::string_view filed = world_.symbols.name(name);
        const bool has_room = kind == Named::exit || kind == Named::floor || kind == Named::state;
        const std::string_view room = filed.substr(0, has_room ? filed.find('/') + 1 : 0);
        std::vector<std::string_view> known;
        for (auto other = defined_.lower_bound({kind, Symbol::empty});
             problems_.size() < most_suggestions && other != defined_.end() && other->first == kind;
             ++other) {
            if (const std::string_view any = world_.symbols.name(other->second);
                any.starts_with(room)) {
                known.push_back(any.substr(room.size()));
            }
        }
        const std::string_view written = filed.substr(room.size());
        report(where, "There is no {} {}{}.{}", name_of(kind), quote(written),
               room.empty() ? "" : " in " + quote(room.substr(0, room.size() - 1)),
               suggestion(written, known));
    }
}

std::vector<Node> Reader::items(Maybe node) {
    return node && expect(*node, Node::Type::list) ? node->items() : std::vector<Node>{};
}

std::vector<Node::Member> Reader::members(Maybe node) {
    std::vector<Node::Member> unique;
    if (!node || !expect(*node, Node::Type::object)) {
        return unique;
    }
    std::unordered_set<std::string_view> keys;
    for (const Node::Member& member : node->members()) {
        if (keys.insert(member.key.text()).second) {
            unique.push_back(member);
        } else {
            report(member.key, "The key {} comes twice here. Rename or remove one.",
                   quote(member.key.text()));
        }
    }
    return unique;
}

Fields::Fields(Reader& reader, const Node& object, std::string_view what)
    : reader_(reader), object_(object), what_(what), members_(reader.members(object)) {}

Fields::~Fields() {
    for (const auto& [key, value] : members_) {
        if (std::ranges::find(known_, key.text()) == known_.end()) {
            std::string remedy = reader_.suggestion(key.text(), known_);
            if (remedy.empty()) {
                remedy = fmt::format(" It can have: {}.", text::join(known_, ", "));
            }
            reader_.report(key, "{} is not a key of {}.{}", Reader::quote(key.text()), what_,
                           remedy);
        }
    }
}

std::optional<Node> Fields::optional(std::string_view key) {
    known_.push_back(key);
    const auto found =
        std::ranges::find(members_, key, [](const auto& member) { return member.key.text(); });
    return found == members_.end() ? std::nullopt : std::optional(found->value);
}

std::optional<Node> Fields::required(std::string_view key) {
    const auto found = optional(key);
    if (!found && object_.type() == Node::Type::object) {
        reader_.report(object_, "\"{}\" is missing: {} needs one.", key, what_);
    }
    return found;
}

}  // namespace stanze::world
