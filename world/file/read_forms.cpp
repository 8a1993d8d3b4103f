#include "world/file/sections.hpp"
#include "world/model/inflection.hpp"

namespace stanze::world {

void read_forms(Reader& reader, Entity& entity, Fields& fields) {
    if (const auto gender = fields.optional("gender")) {
        entity.gender = static_cast<Gender>(1 + reader.one_of(gender, {"m", "f", "n"}));
    }
    NameForms forms;
    for (const auto& [key, value] : reader.members(fields.optional("forms"))) {
        const std::string words = reader.line(value);
        if (words.empty()) {
            continue;
        }
        if (const std::string fault = fault_of_form(entity.language, key.text(), words);
            !fault.empty()) {
            reader.report(key, "{}", fault);
        } else {
            forms.emplace(key.text(), words);
        }
    }
    if (!forms.empty()) {
        entity.forms = std::make_shared<const NameForms>(std::move(forms));
    }
}

}  // namespace stanze::world
