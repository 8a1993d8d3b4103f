#include "world/story/play/chat.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "world/language/talk.hpp"

namespace stanze::story::chat {
namespace {

constexpr std::size_t most_names = 50;

std::string names_of(const Company& company, const auto& characters, const auto& is_wanted) {
    std::vector<std::string_view> names;
    std::size_t count = 0;
    for (const EntityId& character : characters) {
        if (is_wanted(character) && ++count <= most_names) {
            names.emplace_back(company.person(character).name);
        }
    }
    return fmt::format("{}{}", fmt::join(names, ", "),
                       count > most_names ? fmt::format(" and {} more", count - most_names) : "");
}

world::Telling whisper(const Company& company, const EntityId& speaker, const Wish& wish) {
    const std::vector<PersonView> present = company.people_in(company.room_of(speaker));
    world::talk::Addressed addressed{nullptr, wish.listener.value, wish.text};
    if (wish.listener.empty()) {
        addressed = world::talk::split_address(wish.text, present);
    } else if (const auto found = std::ranges::find(present, wish.listener, &PersonView::id);
               found != present.end()) {
        addressed.listener = &*found;
    }
    if (addressed.listener == nullptr) {
        return to(speaker,
                  refusal(fmt::format(
                      R"(Nobody called "{}" is here, so nothing was whispered. Try @who or @help.)",
                      addressed.name)));
    }
    if (addressed.words.empty()) {
        return to(speaker, refusal("What do you want to whisper? Write @NAME TEXT."));
    }
    return world::talk::whispered(company.person(speaker), *addressed.listener,
                                  std::string(addressed.words));
}

}  // namespace

world::Telling to(const EntityId& listener, Event event) {
    std::string text = std::move(event.text);
    return {.event = std::move(event), .personal = {{listener, std::move(text), /*is_told=*/true}}};
}

world::Telling speak(const Company& company, const EntityId& speaker, const Wish& wish) {
    if (wish.kind == Wish::Kind::whisper) {
        return whisper(company, speaker, wish);
    }
    if (wish.text.empty()) {
        return to(speaker, refusal("Add your words, as in @everyone hello."));
    }
    return (wish.kind == Wish::Kind::say ? world::talk::said : world::talk::emoted)(
        company.person(speaker), company.room_of(speaker), wish.text);
}

world::Telling announce(const Company& company, const EntityId& character, EventKind kind,
                        std::string_view deed) {
    return {.event = {.kind = kind,
                      .text = fmt::format("{} {}.", company.person(character).name, deed),
                      .actor = character},
            .reach = world::Telling::Reach::room,
            .room = company.room_of(character),
            .personal = {{character}}};
}

std::optional<Event> others_here(const Company& company, const EntityId& character) {
    const std::string names = names_of(company, company.ids_in(company.room_of(character)),
                                       [&](const EntityId& other) { return other != character; });
    return names.empty() ? std::nullopt
                         : std::optional(notice(fmt::format("Also here: {}.", names)));
}

Event who(const Company& company, const EntityId& character) {
    Event event = others_here(company, character).value_or(notice("Nobody else is here."));
    const EntityId& here = company.room_of(character);
    const std::string names = names_of(company, company.everybody(), [&](const EntityId& other) {
        return company.room_of(other) != here;
    });
    if (!names.empty()) {
        event.text += fmt::format("\nElsewhere in the story: {}.", names);
    }
    return event;
}

}  // namespace stanze::story::chat
