#include "schema/protocol/codec.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "schema/limits.hpp"
#include "schema/protocol/mind_fields.hpp"
#include "schema/protocol/overview_fields.hpp"
#include "schema/protocol/story_fields.hpp"
#include "schema/text/text.hpp"

namespace stanze::protocol {
namespace {

using nlohmann::json;

constexpr double largest_measure = 1'000'000;

// These are in the order of EventKind.
constexpr std::array event_kind_names = std::to_array<std::string_view>(
    {"narration", "room",    "refusal", "notice",   "arrived",   "departed", "took",
     "dropped",   "gave",    "acted",   "said",     "whispered", "emoted",   "won",
     "lost",      "choices", "options", "walked",   "animated",  "picture",  "sound",
     "shake",     "thought", "silence", "typed",    "document",  "ordered",  "invited",
     "confided",  "stirred", "called",  "overheard"});
static_assert(event_kind_names.size() == static_cast<std::size_t>(EventKind::overheard) + 1);

// The writer goes straight to text, since building a tree first takes ten times as long.
class Writer {
public:
    explicit Writer(bool rounds = false) : rounds_(rounds) { text_.reserve(usual_bytes); }

    std::string text() && { return std::move(text_); }

    void object(const auto& write_members) {
        text_ += '{';
        write_members();
        close('}');
    }

    void member(std::string_view key, const auto& value) {
        text_ += '"';
        text_ += key;
        text_ += "\":";
        write(value);
        text_ += ',';
    }

    template <class Record>
    void write(const Record& record) {
        object([&] {
            fields(record, [&]<class Value>(std::string_view key, const Value& value) {
                if (Is<Value, EventKind> || Is<Value, double> || value != Value{}) {
                    member(key, value);
                }
            });
        });
    }

private:
    static constexpr std::size_t usual_bytes = 512;

    void close(char bracket) {
        if (text_.back() == ',') {
            text_.pop_back();
        }
        text_ += bracket;
    }

    void write(const std::string& text) {
        const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        if (std::ranges::all_of(text, is_plain)) {
            ((text_ += '"') += text) += '"';
        } else {
            // XML is cleaned of a raw byte order mark, with which a CSV file has to begin.
            text_ += text::filled(json(text).dump(-1, ' ', false, json::error_handler_t::replace),
                                  "\xEF\xBB\xBF", "\\ufeff");
        }
    }

    void write(bool truth) { text_ += truth ? "true" : "false"; }
    void write(int number) { text_ += std::to_string(number); }
    void write(std::uint64_t number) { text_ += std::to_string(number); }
    void write(double number) {
        text_ += rounds_ ? fmt::format("{:.2f}", number) : json(number).dump();
    }
    void write(const EntityId& id) { write(id.value); }
    void write(const Point& point) { write(std::span<const int>(std::array{point.x, point.y})); }
    void write(EventKind kind) {
        write(std::string(event_kind_names.at(static_cast<std::size_t>(kind))));
    }

    template <class Value>
    void write(const std::optional<Value>& value) {
        if (value) {
            write(*value);
        }
    }

    template <class Value>
    void write(const Boxed<Value>& value) {
        write(*value);
    }

    template <class Item>
    void write(const std::vector<Item>& items) {
        write(std::span(items));
    }

    template <class Item>
    void write(const std::span<const Item>& items) {
        text_ += '[';
        for (const Item& item : items) {
            write(item);
            text_ += ',';
        }
        close(']');
    }

    std::string text_;
    bool rounds_;
};

struct Reader {
    static void expect(bool holds, std::string_view key, std::string_view what) {
        if (!holds) {
            throw Failure(fmt::format("\"{}\" must be {}.", key, what));
        }
    }

    static void read(const json& source, std::string_view key, std::string& text) {
        expect(source.is_string(), key, "text");
        source.get_to(text);
    }

    static void read(const json& source, std::string_view key, bool& truth) {
        expect(source.is_boolean(), key, "true or false");
        source.get_to(truth);
    }

    static void read(const json& source, std::string_view key, std::uint64_t& number) {
        expect(source.is_number_unsigned() &&
                   source.get<std::uint64_t>() <= std::numeric_limits<std::int64_t>::max(),
               key, "a whole number from 0 to 2^63 - 1");
        source.get_to(number);
    }

    static void read(const json& source, std::string_view key, double& number) {
        expect(source.is_number() && std::abs(source.get<double>()) <= largest_measure, key,
               "a number within a million of 0");
        source.get_to(number);
    }

    static void read(const json& source, std::string_view key, int& number) {
        double exact = 0;
        read(source, key, exact);
        number = static_cast<int>(std::lround(exact));
    }

    static void read(const json& source, std::string_view key, Point& point) {
        expect(source.is_array() && source.size() == 2, key, "[X, Y]");
        read(source[0], key, point.x);
        read(source[1], key, point.y);
    }

    static void read(const json& source, std::string_view key, EntityId& id) {
        read(source, key, id.value);
    }

    static void read(const json& source, std::string_view key, EventKind& kind) {
        std::string name;
        read(source, key, name);
        const auto* known = std::ranges::find(event_kind_names, name);
        kind = known == event_kind_names.end()
                   ? EventKind::narration
                   : static_cast<EventKind>(known - event_kind_names.begin());
    }

    // A text can be longer than any scene is wide.
    static void read(const json& source, std::string_view key, Span& span) {
        constexpr std::uint64_t longest_text = 1'000'000'000;
        expect(source.is_object(), key, "an object");
        fields(span, [&]<class Value>(const char* name, Value& value) {
            if (!source.contains(name)) {
                return;
            }
            if constexpr (Is<Value, int>) {
                std::uint64_t given = 0;
                read(source[name], name, given);
                value = static_cast<int>(std::min(given, longest_text));
            } else {
                read(source[name], name, value);
            }
        });
    }

    template <class Value>
    static void read(const json& source, std::string_view key, std::optional<Value>& value) {
        read(source, key, value.emplace(Value{}));
    }

    template <class Value>
    static void read(const json& source, std::string_view key, Boxed<Value>& boxed) {
        Value value;
        read(source, key, value);
        boxed = std::move(value);
    }

    template <class Item>
    static void read(const json& source, std::string_view key, std::vector<Item>& items) {
        expect(source.is_array(), key, "a list");
        for (const json& item : source) {
            read(item, key, items.emplace_back());
        }
    }

    template <class Record>
    static void read(const json& source, std::string_view key, Record& record) {
        expect(source.is_object(), key, "an object");
        fields(record, [&](const char* name, auto& value) {
            if (const auto found = source.find(name); found != source.end() && !found->is_null()) {
                read(*found, name, value);
            }
        });
    }
};

std::string serialise(const auto& record, Writer writer = Writer()) {
    writer.write(record);
    return std::move(writer).text();
}

template <class Record>
Result<Record> parse(std::string_view text) {
    const json source = json::parse(text, nullptr, false);
    if (source.is_discarded()) {
        return fail("The payload is not JSON.");
    }
    try {
        Record record;
        Reader::read(source, "payload", record);
        return record;
    } catch (const Failure& failure) {
        return fail(failure.what());
    }
}

Result<Request> to_request(WireRequest wire) {
    if (wire.hello) {
        if (wire.hello->client.empty() || wire.hello->client.size() > limits::client_id_bytes) {
            return fail(
                fmt::format("\"client\" must have 1 to {} bytes.", limits::client_id_bytes));
        }
        return std::move(*wire.hello);
    }
    if (wire.fetch) {
        return std::move(*wire.fetch);
    }
    if (wire.preview) {
        return std::move(*wire.preview);
    }
    if (wire.memo && wire.memo->size() > limits::memo_bytes) {
        return fail(fmt::format("A memo has at most {} bytes.", limits::memo_bytes));
    }
    if (wire.memo) {
        return Memo{std::move(*wire.memo)};
    }
    if (wire.id != 0 && wire.line && !wire.command) {
        return Order{wire.id, Line{std::move(*wire.line)}};
    }
    if (wire.id != 0 && wire.command && !wire.line) {
        return Order{wire.id, std::move(*wire.command)};
    }
    return fail(
        R"(A request holds "hello", "fetch", "memo", "preview", or an "id" above 0 with either "line" or "command".)");
}

}  // namespace

std::string encode(const Request& request) {
    if (const auto* hello = std::get_if<Hello>(&request)) {
        return serialise(WireRequest{.hello = *hello});
    }
    if (const auto* fetch = std::get_if<Fetch>(&request)) {
        return serialise(WireRequest{.fetch = *fetch});
    }
    if (const auto* memo = std::get_if<Memo>(&request)) {
        return serialise(WireRequest{.memo = memo->text});
    }
    if (const auto* preview = std::get_if<PreviewRequest>(&request)) {
        return serialise(WireRequest{.preview = *preview});
    }
    const auto& [id, input] = std::get<Order>(request);
    if (const auto* line = std::get_if<Line>(&input)) {
        return serialise(WireRequest{.id = id, .line = line->text});
    }
    return serialise(WireRequest{.id = id, .command = std::get<Command>(input)});
}

std::string encode(const Update& update) {
    return serialise(update);
}

std::string encode(const MindState& state) {
    return serialise(state, Writer(/*rounds=*/true));
}

std::string encode(const Traveller& traveller) {
    return serialise(traveller);
}

std::string encode(const Report& report) {
    Writer writer;
    writer.object([&] {
        writer.member("text", text_of(report.events));
        writer.member("events", report.events);
        writer.member("view", report.view);
        writer.member("actions", report.actions);
        writer.member("answers", report.answers);
        writer.member("missed", std::uint64_t{report.missed});
    });
    return std::move(writer).text();
}

Result<MindState> decode_mind_state(std::string_view json) {
    return parse<MindState>(json);
}

Result<Traveller> decode_traveller(std::string_view json) {
    return parse<Traveller>(json);
}

Result<Request> decode_request(std::string_view json) {
    return parse<WireRequest>(json).and_then(to_request);
}

Result<Update> decode_update(std::string_view json) {
    return parse<Update>(json);
}

}  // namespace stanze::protocol
