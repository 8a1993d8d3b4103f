#include "frontends/editor/model/dialogue.hpp"

#include <algorithm>
#include <deque>

namespace stanze::editor {
namespace {

// A TreeBuilder shows each node once, however many choices lead to it and even in a circle.
class TreeBuilder {
public:
    TreeBuilder(const Json& root, const std::string& character)
        : path_{"characters", character, "dialogue"}, nodes_(root.at(path_)) {}

    std::vector<DialogueRow> tree() && {
        for (const auto& node : nodes_.items()) {
            if (parents_.emplace(node->key, JsonPath{}).second) {
                find_parents_from(node->key);
                grow(node->key);
            }
        }
        return std::move(rows_);
    }

private:
    void find_parents_from(const std::string& first) {
        for (std::deque queue{first}; !queue.empty(); queue.pop_front()) {
            const Json choices = nodes_[queue.front()]["choices"];
            for (std::size_t position = 0; position < choices.size(); ++position) {
                const std::string next = choices[position]["goto"].text();
                if (nodes_[next] &&
                    parents_.emplace(next, path_ / queue.front() / "choices" / position).second) {
                    queue.push_back(next);
                }
            }
        }
    }

    void grow(const std::string& first) {
        using enum DialogueRow::Kind;
        std::vector<DialogueRow> pending{{rows_.empty() ? node : unreachable, path_ / first}};
        while (!pending.empty()) {
            const auto [kind, path, depth] = rows_.emplace_back(std::move(pending.back()));
            pending.pop_back();
            const Json value = nodes_.at({path.begin() + std::ssize(path_), path.end()});
            if (kind == node || kind == unreachable) {
                pending.push_back({end_of_choices, path, depth + 1});
                for (std::size_t count = value["choices"].size(); count > 0; --count) {
                    pending.push_back({choice, path / "choices" / (count - 1), depth + 1});
                }
            } else if (const std::string next = value["goto"].text();
                       kind == choice && nodes_[next]) {
                pending.push_back(
                    {parents_.at(next) == path ? node : link, path_ / next, depth + 1});
            }
        }
    }

    JsonPath path_;
    Json nodes_;
    std::map<std::string, JsonPath> parents_;
    std::vector<DialogueRow> rows_;
};

}  // namespace

std::vector<DialogueRow> tree_of(const Json& root, const std::string& character) {
    return TreeBuilder(root, character).tree();
}

Added with_node(const NameIndex& names, const std::string& character) {
    const JsonPath nodes{"characters", character, "dialogue"};
    const JsonPath path = nodes / fresh_id(names, *shape_at(names.root(), nodes)->key, nodes,
                                           names.root().at(nodes).size() == 0 ? "hello" : "part");
    return {put(names.root(), path, Json::object({{"say", Json::of(unwritten_text)}})), path};
}

Added with_follow_up(const NameIndex& names, const JsonPath& choice) {
    const auto [root, node] = with_node(names, choice[1]);
    return {put(root, choice / "goto", Json::of(node.back())), node};
}

Added with_choice(const Json& root, const JsonPath& node) {
    const JsonPath choice = node / "choices" / root.at(node / "choices").size();
    return {put(root, choice, Json::object({{"say", Json::of(unwritten_text)}})), choice};
}

Added with_choice_after_gift(const Json& root, const JsonPath& node, const std::string& thing) {
    auto [result, choice] = with_choice(root, node);
    const JsonPath likes{"characters", node[1], "likes"};
    const Json liked = root.at(likes);
    if (std::ranges::none_of(liked.items(),
                             [&](const auto& item) { return item->value.text() == thing; })) {
        result = appended(result, likes, Json::of(thing));
    }
    const Json is_given = Json::object({{"in", Json::of(node[1])}, {"who", Json::of(thing)}});
    return {appended(result, choice / "if", is_given), choice};
}

}  // namespace stanze::editor
