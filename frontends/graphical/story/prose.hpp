#pragma once

#include <vector>

#include "agents/client/styled_lines.hpp"
#include "frontends/graphical/widgets/ui_context.hpp"

// These functions lay out and draw a story's text, whose styles change within a line.
namespace stanze::graphical {

struct ProseMetrics {
    double width = 0;
    double size = 0;
    double fixed_size = 0;
    double density = 0;

    bool operator==(const ProseMetrics&) const = default;
};

// Fixed text is never so large that 80 columns would not fit.
ProseMetrics metrics_for(UiContext& ui, double width);

struct ProseColours {
    Colour ink;
    Colour paper;
};

// A story's ink is made lighter or darker if it could not be read on its paper.
ProseColours colours_of(const agents::Emphasis& emphasis, Colour usual);

struct ProseRow {
    struct Piece {
        agents::Run run;
        double x = 0;
        double width = 0;
    };

    std::vector<Piece> pieces;
    double size = 0;  // Its largest letters have this size.
    double height = 0;
};

// Returns at least one row. Those after the first are indented.
std::vector<ProseRow> lay_out(UiContext& ui, const std::vector<agents::Run>& line,
                              const ProseMetrics& metrics, double indent);
void draw_prose(UiContext& ui, const ProseRow& row, const ProseMetrics& metrics, Vec corner,
                Colour colour);

}  // namespace stanze::graphical
