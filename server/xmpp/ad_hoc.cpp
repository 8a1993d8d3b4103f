#include "server/xmpp/ad_hoc.hpp"

#include <algorithm>
#include <cctype>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "server/commands/table.hpp"
#include "server/state/keywords.hpp"
#include "server/state/overheard.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;
using xmpp::text_element;

Rank rank_of(const EndpointContext& context, const Element& request) {
    const Member* member = context.state().roster.find(xmpp::bare(request["from"]));
    return member != nullptr ? honoured_rank(member->rank, request["from"]) : Rank::player;
}

// An argument in capitals is typed; any other is one of the words between its bars.
Element field_for(std::string_view argument, Language language) {
    const bool is_optional = argument.starts_with('[');
    argument = is_optional ? argument.substr(1, argument.size() - 2) : argument;
    const bool is_typed = std::isupper(static_cast<unsigned char>(argument.front())) != 0;
    const std::string name = is_typed ? text::folded(argument) : "choice";
    const auto labels = language.pack().table(word_tables::arguments)[name];
    const std::string label = labels.empty() ? text::capitalised(name) : labels.back();
    Element field{
        "field",
        {{"var", name}, {"label", label}, {"type", is_typed ? "text-single" : "list-single"}}};
    if (!is_optional) {
        field.children.push_back({"required"});
    }
    for (const std::string_view word :
         is_typed ? std::vector<std::string_view>{} : text::split(argument, '|')) {
        field.children.push_back({"option",
                                  {{"label", word_for(word_tables::keywords, word, language)}},
                                  {text_element("value", std::string(word))}});
    }
    return field;
}

Element form_for(const ServerCommand& row, Language language) {
    Element form{"x",
                 {{"xmlns", xmpp::ns::data_forms}, {"type", "form"}},
                 {text_element("title", in_words(language, row.purpose))}};
    for (const std::string_view argument : text::split(row.arguments, ' ')) {
        form.children.push_back(field_for(argument, language));
    }
    return form;
}

Result<std::string, Message> line_for(const ServerCommand& row, const Element& filled,
                                      Language language) {
    std::string line(row.subword);
    for (const Element& field :
         row.arguments.empty() ? std::vector<Element>{} : form_for(row, language).children) {
        const auto given = std::ranges::find(filled.children, field["var"],
                                             [](const Element& any) { return any["var"]; });
        const Element* value = given != filled.children.end() && field.name == "field"
                                   ? given->find("value")
                                   : nullptr;
        const std::string text = value != nullptr ? text::single_line(value->text) : "";
        if (text.empty() && field.find("required") != nullptr) {
            return fail(Message("commands.field_missing"_msg, {{"label", field["label"]}}));
        }
        if (std::string_view time = text;
            field["var"] == "time" && !time.empty() && !take_duration(time, language)) {
            return fail(Message("commands.bad_time_field"_msg));
        }
        line += ' ' + text;
    }
    return line;
}

Element command_result(const Element& request, const char* status, std::vector<Element> contents) {
    constexpr std::size_t id_characters = 16;
    const Element& command = *request.find("command", xmpp::ns::commands);
    return result_with(
        request, {"command",
                  {{"xmlns", xmpp::ns::commands},
                   {"node", command["node"]},
                   {"status", status},
                   {"sessionid", command["sessionid"].empty() ? agents::random_word(id_characters)
                                                              : command["sessionid"]}},
                  std::move(contents)});
}

Element completed(const Element& request, const Update& update) {
    const bool is_refused = std::ranges::count(update.events, EventKind::refusal, &Event::kind) > 0;
    return command_result(
        request, "completed",
        {{"note",
          {{"type", is_refused ? "error" : "info"}},
          {},
          std::string(text::head(text_of(update.events), 2 * limits::stanza_piece_bytes))}});
}

}  // namespace

Element list_of_commands(const EndpointContext& context, const Element& request) {
    Element query{"query", {{"xmlns", xmpp::ns::disco_items}, {"node", xmpp::ns::commands}}};
    const Rank rank = rank_of(context, request);
    for (const ServerCommand* row : moderation_commands()) {
        if (is_at_least(rank, row->least_rank())) {
            query.children.push_back({"item",
                                      {{"jid", request["to"]},
                                       {"node", std::string(row->subword)},
                                       {"name", context.worded_for(request, row->purpose)}}});
        }
    }
    return query;
}

void execute_command(const EndpointContext& context, const Element& request) {
    const Element& command = *request.find("command", xmpp::ns::commands);
    const std::vector<const ServerCommand*> rows = moderation_commands();
    const auto found = std::ranges::find(rows, command["node"], &ServerCommand::subword);
    const ServerCommand* row = found != rows.end() ? *found : nullptr;
    const Element* filled = command.find("x", xmpp::ns::data_forms);
    const Language language = context.language_for(request);
    if (row == nullptr) {
        context.sender.send(xmpp::error_for(request, "cancel", "item-not-found"));
    } else if (!is_at_least(rank_of(context, request), row->least_rank())) {
        context.sender.send(xmpp::error_for(request, "auth", "forbidden",
                                            advice_on_rank(request["from"]).in(language)));
    } else if (command["action"] == "cancel") {
        context.sender.send(command_result(request, "canceled", {}));
    } else if (filled == nullptr && !row->arguments.empty()) {
        context.sender.send(command_result(
            request, "executing",
            {{"actions", {{"execute", "complete"}}, {{"complete"}}}, form_for(*row, language)}));
    } else if (const auto line =
                   line_for(*row, filled != nullptr ? *filled : Element{}, language)) {
        context.coordinator.moderate(xmpp::bare(request["from"]), *line,
                                     [&link = context.sender, request](const Update& update) {
                                         link.send(completed(request, update));
                                     });
    } else {
        context.sender.send(
            xmpp::error_for(request, "modify", "bad-request", line.error().in(language)));
    }
}

}  // namespace stanze::server
