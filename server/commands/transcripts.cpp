#include <boost/property_tree/detail/xml_parser_utils.hpp>
#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/state/wordings.hpp"

namespace stanze::server {
namespace {

constexpr std::string_view page = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{0}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ font: 1.1rem/1.5 Georgia, serif; max-width: 42rem; margin: 2rem auto; padding: 0 1rem; }}
p {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
</style>
</head>
<body>
<h1>{0}</h1>
{1}</body>
</html>)";

std::string escaped(const std::string& text) {
    return boost::property_tree::xml_parser::encode_char_entities(text);
}

std::string text_transcript(const std::string& title, std::span<const Passage> passages) {
    std::string text = title;
    for (const Passage& passage : passages) {
        (text += "\n\n") += passage.text;
    }
    return text;
}

std::string html_transcript(const std::string& title, std::span<const Passage> passages) {
    std::string body;
    for (const Passage& passage : passages) {
        body += fmt::format("<p>{}</p>\n", escaped(passage.text));
    }
    return fmt::format(page, escaped(title), body);
}

// A long transcript counts as several, so that one player gets about one full one a minute.
void send_transcript(CommandContext& context, const Party& party, std::string_view format,
                     AccountId reader) {
    const bool is_html = text::folded(format) == "html";
    if (!is_html && !format.empty() && !context.is_keyword(format, "text")) {
        deny("transcript.formats"_msg);
    }
    require_start(party);
    TokenBucket unlimited;
    TokenBucket& allowance = context.caller != nullptr
                                 ? context.roster.rates_of(*context.caller).transcripts
                                 : unlimited;
    if (!allowance.covers(limits::transcripts, context.state.now())) {
        deny("transcript.too_many"_msg, {{"most", limits::transcripts.burst}});
    }
    // The command line gets the world's language, which is the likeliest to have been in use.
    const Language language = context.state.language_of(context.caller);
    const std::string title =
        in_words(language, "transcript.title"_msg,
                 {{"title", context.games.title(language)}, {"name", party.name}});
    std::vector<Passage> passages = context.read(&Tables::transcript, party.game, reader);
    for (Passage& passage : passages) {
        passage.text = best_wording(passage.text, language);
    }
    std::string text =
        is_html ? html_transcript(title, passages) : text_transcript(title, passages);
    allowance.spend(limits::transcripts, context.state.now(),
                    1 + static_cast<std::int64_t>(text.size() / limits::mebibyte));
    context.answer(
        Telling{Message::verbatim(std::move(text)),
                {.kind = EventKind::document, .cue = party.name + (is_html ? ".html" : ".txt")}});
}

}  // namespace

void export_transcript(CommandContext& context, const Party& party, std::string_view format) {
    send_transcript(context, party, format, context.account());
}

void export_any_transcript(CommandContext& context, std::string_view arguments) {
    const Parties& parties = context.parties;
    const auto space =
        parties.named(arguments) == nullptr ? arguments.rfind(' ') : std::string_view::npos;
    const Party* party = parties.named(arguments.substr(0, space));
    if (party == nullptr) {
        deny("party.unknown"_msg, {{"name", arguments}});
    }
    send_transcript(context, *party,
                    space == std::string_view::npos ? "" : arguments.substr(space + 1), nobody);
    context.audit("transcript", nobody, party->name);
}

}  // namespace stanze::server
