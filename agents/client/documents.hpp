#pragma once

#include "schema/language/language.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::agents {

// Saves each document that answers an order in the user's data folder, and replaces its event with
// a notice that says where.
Update with_documents_kept(Update update, Language language);

}  // namespace stanze::agents
