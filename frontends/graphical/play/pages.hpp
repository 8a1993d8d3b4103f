#pragma once

#include <cstdint>
#include <string>

#include "agents/client/view_mirror.hpp"
#include "frontends/graphical/play/link_panel.hpp"
#include "frontends/graphical/scene/costume_lookup.hpp"
#include "frontends/graphical/widgets/rows.hpp"
#include "frontends/graphical/widgets/text_field.hpp"

namespace stanze::graphical {

// Shows one page at a time over the window: journal, map, people, backlog, settings, the link for
// browsers, a question or a list.
class Pages {
public:
    static constexpr int rows_in_a_page = 8;

    Pages(UiContext& ui, const agents::ViewMirror& mirror, const ConnectionStatus& connection,
          Sender send, Callback quit)
        : ui_(ui),
          mirror_(mirror),
          connection_(connection),
          send_(std::move(send)),
          quit_(std::move(quit)) {}

    void open_journal();
    void open_status();
    void open_map() { open(Kind::map, ui_.say("client.map"_msg)); }
    void open_people(CostumeLookup& costumes, const std::string& invitation);
    void open_party();
    void open_profile();
    void open_backlog();
    void open_settings() { open(Kind::settings, ui_.say("window.settings"_msg)); }
    void open_options(const std::string& title, const std::vector<Option>& options,
                      const std::string& preamble = {});
    void open_rows(const std::string& title, std::vector<Row> rows);
    void open_link() { open(Kind::link, ui_.say("client.play_in_browser"_msg)); }

    // Asks for the words that the item's command needs, and sends it.
    void open_question(const MenuItem& item);
    void close() { kind_ = Kind::closed; }

    // Returns true if the update answers what a page asked, and so is shown there alone.
    bool take_answer(const Update& update);
    void log(const std::string& text, Colour colour) { backlog_.log(text, colour); }

    bool is_open() const { return kind_ != Kind::closed; }
    const std::string& title() const { return title_; }
    const std::vector<Row>& backlog() const { return backlog_.items; }
    void scroll(int rows) { (kind_ == Kind::backlog ? backlog_ : list_).scroll(rows); }

    // Only a question takes typing.
    bool handle(const SDL_Event& event);
    void draw();

private:
    enum class Kind : std::uint8_t {
        closed,
        list,
        options,
        people,
        map,
        backlog,
        settings,
        link,
        question
    };

    void open(Kind kind, const std::string& title);
    void ask(const char* verb);
    void add_text(const std::string& text);
    void add_options(const std::vector<Option>& options);
    Callback closing_with(Input input);
    void send_words();
    void draw_question();
    void draw_contents();

    UiContext& ui_;
    const agents::ViewMirror& mirror_;
    const ConnectionStatus& connection_;
    Sender send_;
    Callback quit_;
    Kind kind_ = Kind::closed;
    std::string title_;
    Rows list_;
    Rows backlog_;
    std::vector<OrderId> questions_;
    LinkPanel link_{ui_, send_};
    Command wordless_;
    TextField words_;
};

}  // namespace stanze::graphical
