#pragma once

#include <string>
#include <vector>

namespace stanze {

struct GroupView {
    std::string name;

    bool operator==(const GroupView&) const = default;
};

// An overview shows a moderator every group at once.
struct Overview {
    std::vector<GroupView> groups;

    bool operator==(const Overview&) const = default;
};

}  // namespace stanze
