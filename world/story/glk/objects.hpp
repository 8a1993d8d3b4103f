#pragma once

#include <map>
#include <utility>

#include "schema/limits.hpp"
#include "world/story/base/serializer.hpp"

namespace stanze::story::glk {

using Id = Word;  // 0 stands for none.

// This owns a story's windows, streams, file references or sound channels, and gives each an `id`.
// Each also has a `rock`, which is Glk's word for a number that the story attaches.
template <class Object>
class Objects {
public:
    bool has_room_for(std::size_t count) const {
        return all_.size() + count <= limits::story_objects_of_a_kind;
    }

    // Returns 0 if there are too many.
    Id add(Object object) {
        if (!has_room_for(1)) {
            return 0;
        }
        do {
            ++last_id_;
        } while (last_id_ == 0 || all_.contains(last_id_));
        object.id = last_id_;
        all_.emplace(last_id_, std::move(object));
        return last_id_;
    }

    void remove(Id id) { all_.erase(id); }

    Object* find(Id id) {
        const auto found = all_.find(id);
        return found == all_.end() ? nullptr : &found->second;
    }

    Object& at(Id id) { return all_.at(id); }

    const Object* after(Id id) const {
        const auto found = all_.upper_bound(id);
        return found == all_.end() ? nullptr : &found->second;
    }

    auto begin() { return all_.begin(); }
    auto end() { return all_.end(); }
    auto begin() const { return all_.begin(); }
    auto end() const { return all_.end(); }

    friend void transfer(Serializer& serializer, Objects& objects) {
        serializer(objects.all_, objects.last_id_);
    }

private:
    std::map<Id, Object> all_;
    Id last_id_ = 0;
};

}  // namespace stanze::story::glk
