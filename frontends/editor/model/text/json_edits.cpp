#include "frontends/editor/model/text/json_edits.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "frontends/editor/model/text/spacing.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

using Item = Json::Item;
using Body = Json::Body;
using Type = Json::Type;
using Comments = std::vector<std::string_view>;

bool has_comments(std::string_view gap) {
    return gap.find('/') != std::string_view::npos;
}

void gather(Comments& comments, std::string_view gap) {
    std::ranges::copy(spacing::comments_in(gap), std::back_inserter(comments));
}

void gather(Comments& comments, const Json& value);

void gather(Comments& comments, const Item& item) {
    gather(comments, item.before);
    gather(comments, item.colon);
    gather(comments, item.value);
    gather(comments, item.after);
    gather(comments, item.trail);
}

void gather(Comments& comments, const Json& value) {
    if (!value.body().is_one_line) {
        for (const auto& item : value.items()) {
            gather(comments, *item);
        }
        gather(comments, value.body().closing);
    }
}

std::string line_like(std::string_view gap) {
    return spacing::new_line + std::string(spacing::margin_of(gap));
}

// Puts each comment on a line of its own, at the start of the gap.
void put_back(const Comments& comments, std::string_view model, std::string& gap) {
    std::string lines;
    for (const std::string_view comment : comments) {
        lines.append(line_like(model)).append(comment);
    }
    gap.insert(0, lines + (lines.empty() || spacing::starts_a_line(gap) ? "" : line_like(model)));
}

Item& revise(Body& body, std::size_t position) {
    const auto item = std::make_shared<Item>(*body.items[position]);
    body.items[position] = item;
    return *item;
}

void put_in(Body& body, std::size_t position, Item item) {
    position = std::min(position, body.items.size());
    const std::string& neighbour =
        body.items.empty() ? body.closing
                           : body.items[std::min(position, body.items.size() - 1)]->before;
    if (has_comments(item.before)) {
        // An item with a comment keeps its own spacing.
    } else if (spacing::has_lines(neighbour)) {
        item.before = line_like(neighbour) + (body.items.empty() ? "  " : "");
    } else if (position > 0) {
        item.before = " ";
    } else if (body.items.empty() || has_comments(neighbour)) {
        item.before = "";
    } else {
        item.before = std::exchange(revise(body, 0).before, " ");
    }
    body.items.insert(body.items.begin() + static_cast<std::ptrdiff_t>(position),
                      std::make_shared<Item>(std::move(item)));
}

std::shared_ptr<const Item> take_out(Body& body, std::size_t position) {
    auto item = body.items[position];
    body.items.erase(body.items.begin() + static_cast<std::ptrdiff_t>(position));
    // The next item may have shared its line.
    if (position < body.items.size() && body.items[position]->before == " " &&
        (position == 0 || spacing::has_lines(item->before))) {
        revise(body, position).before = spacing::has_lines(item->before) ? line_like(item->before)
                                        : has_comments(item->before)     ? ""
                                                                         : item->before;
    }
    if (body.items.empty() && !has_comments(body.closing)) {
        body.closing.clear();
    }
    return item;
}

// With `grows`, each holder on the way may have to be broken into lines.
Json changed(const Json& value, std::span<const std::string> path, bool grows,
             const std::function<void(Body&)>& change) {
    const bool is_holder = value.is(Type::list) || value.is(Type::object);
    Body body = is_holder ? value.body() : Json::object().body();
    body.may_wrap = body.may_wrap || grows;
    if (path.empty()) {
        change(body);
    } else if (const auto position = value.find(path.front())) {
        revise(body, *position).value = changed(value[*position], path.subspan(1), grows, change);
    } else if (body.type == Type::object) {
        body.may_wrap = true;
        put_in(body, body.items.size(),
               Item::named(path.front(), changed({}, path.subspan(1), grows, change)));
    }
    return Json(std::move(body));
}

Json changed_beside(const Json& root, const JsonPath& path, bool grows,
                    const std::function<void(Body&, std::size_t)>& change) {
    const JsonPath holder = parent_of(path);
    const auto position = root.at(holder).find(path.back());
    return position ? changed(root, holder, grows, [&](Body& body) { change(body, *position); })
                    : root;
}

}  // namespace

Json replaced(const Json& root, const JsonPath& path, const Json& value) {
    const Json old = root.at(path);
    if (!old) {
        return inserted(root, parent_of(path), SIZE_MAX, {path.back(), value});
    }
    if (old == value) {
        return root;
    }
    const bool grows = value.size() > old.size();
    return changed_beside(root, path, grows, [&](Body& body, std::size_t position) {
        Comments comments;
        gather(comments, old);
        Item& item = revise(body, position);
        put_back(comments, item.before, item.before);
        item.value = value;
    });
}

Json inserted(const Json& root, const JsonPath& holder, std::size_t position,
              const Json::Member& member) {
    return changed(root, holder, true, [&](Body& body) {
        put_in(body, position,
               body.type == Type::list ? Item{.value = member.second}
                                       : Item::named(member.first, member.second));
    });
}

Json erased(const Json& root, const JsonPath& path) {
    return changed_beside(root, path, false, [](Body& body, std::size_t position) {
        const auto item = take_out(body, position);
        Comments comments;
        gather(comments, *item);
        put_back(comments, item->before,
                 position < body.items.size() ? revise(body, position).before : body.closing);
    });
}

Json moved(const Json& root, const JsonPath& path, std::size_t position) {
    if (root.at(parent_of(path)).find(path.back()) == position) {
        return root;
    }
    return changed_beside(root, path, false, [&](Body& body, std::size_t from) {
        put_in(body, position, *take_out(body, from));
    });
}

Json with_key(const Json& root, const JsonPath& path, std::string_view key) {
    return changed_beside(root, path, false, [&](Body& body, std::size_t position) {
        Item& item = revise(body, position);
        item.key = key;
        item.written_key = Json::of(key).body().written;
    });
}

Json copy_of(const Json& value) {
    std::vector<Json::Member> members;
    std::vector<Json> values;
    for (const auto& item : value.items()) {
        members.emplace_back(item->key, values.emplace_back(copy_of(item->value)));
    }
    if (value.is(Type::list)) {
        return Json::list(values);
    }
    return value.is(Type::object) ? Json::object(members) : value;
}

std::string note_on(const Item& item) {
    Comments comments;
    gather(comments, item.before);
    gather(comments, item.trail);
    std::string note;
    for (const std::string_view comment : comments) {
        note.append(comment.substr(2, comment.size() - (comment[1] == '*' ? 4 : 2))).append(" ");
    }
    return note.empty() ? note : text::single_line(note);
}

}  // namespace stanze::editor
