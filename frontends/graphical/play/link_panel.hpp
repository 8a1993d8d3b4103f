#pragma once

#include <optional>
#include <string>
#include <utility>

#include "frontends/graphical/play/connection_status.hpp"
#include "frontends/graphical/widgets/ui_context.hpp"
#include "frontends/sharing/qr_code.hpp"

namespace stanze::graphical {

// Shows the link for browsers with its QR code, and an owner's button for letting phones in.
class LinkPanel {
public:
    LinkPanel(UiContext& ui, Sender send) : ui_(ui), send_(std::move(send)) {}

    // Forgets what was copied or refused.
    void reset();

    // Returns true if the update answers the button, and so is shown here alone.
    bool take_answer(const Update& update);

    // A wide box has the code beside the words, and any other has it above them.
    void draw(const agents::BrowserLink& link, const Box& box, const Callback& enlarge);

private:
    void draw_code(const agents::BrowserLink& link, const Box& box);
    void draw_words(const agents::BrowserLink& link, const Box& box, double size);

    UiContext& ui_;
    Sender send_;
    std::string encoded_;
    std::optional<sharing::QrCode> code_;
    std::string copied_;
    OrderId order_ = 0;
    std::string refusal_;
};

}  // namespace stanze::graphical
