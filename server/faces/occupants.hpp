#pragma once

#include <map>
#include <set>
#include <string>

#include "schema/protocol/view.hpp"

namespace stanze::server {

// The people whom one client has been shown in the group chat, and the nick of each. Clients take
// any presence with their own nick for their own, so no two are alike, nor like the narrator's.
class Occupants {
public:
    const std::string& add(const PersonView& person);
    std::string remove(const EntityId& id);

    const std::string* nick_of(const EntityId& id) const;
    EntityId behind(const std::string& nick) const;
    bool shows(const PersonView& person) const;
    std::vector<EntityId> ids() const;

private:
    struct Shown {
        std::string name;
        std::string nick;
    };

    std::map<EntityId, Shown> shown_;
    std::set<std::string> nicks_;
};

}  // namespace stanze::server
