#include "world/view/presentation.hpp"

#include <algorithm>
#include <utility>

#include "schema/protocol/avatars.hpp"
#include "world/view/map_layout.hpp"
#include "world/view/stock_art.hpp"

namespace stanze::world {
namespace {

void add_stock_art_to_each(auto& items) {
    std::ranges::for_each(items, [](auto& item) { add_stock_art(item); });
}

// What is added to any other update is the same for every client.
bool depends_on_client(const Update& update) {
    return update.welcome || update.standing || update.view ||
           (update.news && update.news->change.room);
}

}  // namespace

// Returns whether the map has changed.
bool Presentation::note_room(const RoomView& room) {
    const RoomView outline{
        .id = room.id, .name = room.name, .exits = room.exits, .original = room.original};
    const bool has_moved = std::exchange(here_, room.id) != room.id;
    return std::exchange(seen_[room.id], outline) != outline || has_moved;
}

void Presentation::add_to(Update& update) {
    if (update.welcome) {
        *this = {};
        for (const RoomView& room : update.welcome->seen) {
            seen_[room.id] = room;
        }
        update.welcome->figure = stock_figure_frames();
    }
    is_in_lobby_ = update.standing ? update.standing->lobby : is_in_lobby_;
    bool has_new_map = false;
    if (update.view) {
        has_new_map = !update.view->story && note_room(update.view->scene.room);
        add_stock_art(update.view->scene, seen_);
        add_stock_art_to_each(update.view->inventory);
        add_stock_art(update.view->overlay);
    }
    if (update.news) {
        SceneChange& change = update.news->change;
        if (change.room) {
            has_new_map = note_room(*change.room) || has_new_map;
            add_stock_art(*change.room, seen_);
        }
        add_stock_art_to_each(change.things);
        add_stock_art_to_each(change.people);
    }
    if (update.inventory) {
        add_stock_art_to_each(*update.inventory);
    }
    add_stock_art(update.overlay);
    if (has_new_map && !is_in_lobby_) {
        update.map = map_around(here_, seen_);
    }
}

void Presentations::open(const std::string& client, bool draws) {
    if (draws) {
        by_client_.try_emplace(client);
    } else {
        close(client);
    }
}

void Presentations::deliver(Clients clients, const Update& update,
                            const std::function<void(Clients, const Update&)>& send) {
    const bool is_personal = depends_on_client(update);
    const bool has_pictures = is_personal || update.inventory || update.overlay ||
                              (update.news && update.news->change != SceneChange{});
    if (by_client_.empty() || !has_pictures) {
        send(clients, update);
        return;
    }
    using Form = std::pair<Update, std::vector<std::string>>;
    std::vector<Form> forms;
    std::vector<std::string> others;
    for (const std::string& client : clients) {
        const auto presentation = by_client_.find(client);
        if (presentation == by_client_.end()) {
            others.push_back(client);
        } else if (is_personal || forms.empty()) {
            Update shown = update;
            presentation->second.add_to(shown);
            const auto same = std::ranges::find(forms, shown, &Form::first);
            Form& form = same != forms.end()
                             ? *same
                             : forms.emplace_back(std::move(shown), Form::second_type{});
            form.second.push_back(client);
        } else {
            forms.front().second.push_back(client);
        }
    }
    if (!others.empty()) {
        send(others, update);
    }
    for (const auto& [shown, readers] : forms) {
        send(readers, shown);
    }
}

}  // namespace stanze::world
