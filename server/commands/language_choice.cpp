#include <algorithm>

#include <fmt/core.h>

#include "server/commands/functions.hpp"

namespace stanze::server {
namespace {

Message list_of_languages() {
    std::vector<Message> names;
    for (const Language language : Language::all()) {
        names.push_back(
            Message::verbatim(fmt::format("{} ({})", language.name(), language.code())));
    }
    return Message::joined(std::move(names), ", ");
}

// A pack may be chosen that the author's texts are not in.
Message caveat_on_language(const CommandContext& context) {
    return std::ranges::count(context.state.languages, context.language) > 0
               ? Message()
               : Message("profile.untranslated"_msg);
}

}  // namespace

ProfileView profile_of(const Member& member, bool is_own) {
    return {member.name, member.pronouns, member.description, member.avatar,
            is_own ? member.language : ""};
}

Message language_of_caller(const CommandContext& context) {
    return {"profile.language"_msg,
            {{"name", context.language.name()}, {"chosen", !context.caller->language.empty()}}};
}

std::vector<Option> language_options(const CommandContext& context) {
    std::vector<Option> options;
    const auto offer = [&](const Message& text, const std::string& code) {
        options.push_back(
            {text.in(context.language), {.verb = "@profile", .text = "language " + code}});
    };
    for (const Language language : Language::all()) {
        if (language != context.language) {
            offer({"profile.language_option"_msg, {{"name", language.name()}}}, language.code());
        }
    }
    if (!context.caller->language.empty()) {
        offer("profile.automatic_option"_msg, "auto");
    }
    return options;
}

void choose_language(CommandContext& context, std::string_view wish) {
    const Member& member = *context.caller;
    const Message usage("profile.language_usage"_msg, {{"profile", context.typed("profile")},
                                                       {"languages", list_of_languages()}});
    if (wish.empty()) {
        context.answer(Telling{Message::joined({language_of_caller(context), usage}, "\n"),
                               {.kind = EventKind::options,
                                .cue = in_words(context.language, "profile.title"_msg),
                                .options = language_options(context),
                                .profile = profile_of(member, /*is_own=*/true)}});
        return;
    }
    const std::optional<Language> chosen = Language::called(wish);
    if (!chosen && !context.is_keyword(wish, "auto")) {
        deny(Message::joined({{"profile.unknown_language"_msg, {{"name", wish}}}, usage}, " "));
    }
    context.roster.set(member, &Profile::language, chosen ? chosen->code() : "");
    context.language = context.state.language_of(&member);
    context.answer(
        Telling{Message::joined({language_of_caller(context), caveat_on_language(context)}, "\n"),
                {.kind = EventKind::notice, .profile = profile_of(member, /*is_own=*/true)}});
    context.afterwards([&context] { context.placement.renew_language(*context.user()); });
}

}  // namespace stanze::server
