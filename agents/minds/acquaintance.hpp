#pragma once

#include <optional>
#include <string>

#include "agents/minds/psyche.hpp"

// What a mind thinks of others and remembers of them.
namespace stanze::agents::acquaintance {

struct Rumour {
    Opinion opinion;
    std::string memory;  // There may be none.
};

double opinion_of(const Psyche& psyche, const EntityId& who);

// Adds a memory too, if there is a text.
void judge(Psyche& psyche, const EntityId& who, const std::string& name, double by,
           const std::string& memory = {});
void fade(Psyche& psyche, double hours);

// Something about a third person.
std::optional<Rumour> rumour_for(Psyche& psyche, const EntityId& listener);

// It is swayed as far as it trusts the teller.
void hear(Psyche& psyche, const EntityId& teller, const Rumour& rumour);

}  // namespace stanze::agents::acquaintance
