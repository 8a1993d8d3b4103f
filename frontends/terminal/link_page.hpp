#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agents/client/session.hpp"
#include "frontends/terminal/display.hpp"

namespace stanze::terminal {

// The terminal answers this line itself.
inline constexpr std::string_view link_command = "@web";

// Shows the link for browsers with its QR code on the whole screen. There an owner can open and
// close the game to phones.
class LinkPage {
public:
    explicit LinkPage(agents::Session& session) : session_(session) {}

    // Returns false if there is no link to show. The page closes by itself if the link goes.
    bool open();
    bool is_open() const { return is_open_; }

    void receive(const Update& update);
    void press(const Key& key);
    void draw(CursesTerminal& display) const;

private:
    agents::Session& session_;
    bool is_open_ = false;
    OrderId order_ = 0;  // It opens or closes the game to phones.
    std::string refusal_;
};

// Says the same in sentences, with the link on a line of its own.
std::string link_in_words(const std::optional<agents::BrowserLink>& link, Language language);

// Returns the rows that the link adds to a host's banner.
std::vector<std::u32string> banner_rows_of(const agents::BrowserLink& link, int width,
                                           Language language);

}  // namespace stanze::terminal
