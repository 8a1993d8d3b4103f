#pragma once

#include <optional>
#include <string>

#include "agents/minds/context.hpp"

// These keep what a mind thinks of others and remembers of them. Both fade with time.
namespace stanze::agents::relationships {

struct Rumour {
    Opinion opinion;
    std::string memory;  // There may be none.
    Saying saying;
};

double opinion_of(const MindContext& mind, const EntityId& who);

// Changes its opinion of somebody, and adds a memory if there is a text. The saying tells it.
void shift_opinion(MindContext& mind, const EntityId& who, const std::string& name, double by,
                   const std::string& memory = {}, const Saying& saying = {});
void fade(MindContext& mind, double hours);

// Picks something about a third person that is worth telling the listener.
std::optional<Rumour> rumour_for(MindContext& mind, const EntityId& listener);

// The rumour sways the mind as far as it trusts the teller.
void hear(MindContext& mind, const EntityId& teller, const Rumour& rumour);

}  // namespace stanze::agents::relationships
