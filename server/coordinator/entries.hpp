#pragma once

#include <set>

#include "server/coordinator/house.hpp"

// Last touches to an entry, before it goes into the ledger.
namespace stanze::server {

// Marks one of the deliveries from that index on as the answer to the screen's order.
void answer(Entry& entry, std::size_t first_delivery, const Screen& screen, OrderId order);

// Gives each of those screens its own updates, which list what it can do.
void add_actions(House& house, std::set<Screen>& wanting, Entry& entry);

// What it has read, and what it stores and tells, leaving out what is always small.
std::size_t bytes_of(const Entry& entry);

// Runs the task once all that was entered before it is on disk, or has been taken back.
Delivery milestone(agents::Task task);

// The same, but never if it has been taken back.
Delivery once_stored(agents::Task task);

}  // namespace stanze::server
