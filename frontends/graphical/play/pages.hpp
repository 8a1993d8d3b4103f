#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "agents/client/view_mirror.hpp"
#include "frontends/graphical/scene/costume_lookup.hpp"
#include "frontends/graphical/widgets/rows.hpp"

namespace stanze::graphical {

using Sender = std::function<OrderId(Input)>;

// Shows one page at a time over the window: journal, map, people, backlog, settings or a list.
class Pages {
public:
    static constexpr int rows_in_a_page = 8;

    Pages(UiContext& ui, const agents::ViewMirror& mirror, Sender send, Callback quit)
        : ui_(ui), mirror_(mirror), send_(std::move(send)), quit_(std::move(quit)) {}

    void open_journal();
    void open_map() { open(Kind::map, "Map"); }
    void open_people(CostumeLookup& costumes, const std::string& invitation);
    void open_party();
    void open_profile();
    void open_backlog();
    void open_settings() { open(Kind::settings, "Settings"); }
    void open_options(const std::string& title, const std::vector<Option>& options,
                      const std::string& preamble = {});
    void close() { kind_ = Kind::closed; }

    // Returns true if the update answers what a page asked, and so is shown there alone.
    bool take_answer(const Update& update);
    void log(const std::string& text, Colour colour) { backlog_.log(text, colour); }

    bool is_open() const { return kind_ != Kind::closed; }
    const std::string& title() const { return title_; }
    const std::vector<Row>& backlog() const { return backlog_.items; }
    void scroll(int rows) { (kind_ == Kind::backlog ? backlog_ : list_).scroll(rows); }
    void draw(bool is_host);

private:
    enum class Kind : std::uint8_t { closed, list, map, backlog, settings };

    void open(Kind kind, const std::string& title);
    void ask(const char* verb);
    void add_text(const std::string& text);
    void add_options(const std::vector<Option>& options);
    Callback closing_with(Input input);

    UiContext& ui_;
    const agents::ViewMirror& mirror_;
    Sender send_;
    Callback quit_;
    Kind kind_ = Kind::closed;
    std::string title_;
    Rows list_;
    Rows backlog_;
    std::vector<OrderId> questions_;
};

}  // namespace stanze::graphical
