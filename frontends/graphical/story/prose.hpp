#pragma once

#include <string>
#include <vector>

#include "agents/client/styled_lines.hpp"
#include "frontends/graphical/widgets/studio.hpp"

// A story's text, in which the styles change within a line.
namespace stanze::graphical {

struct Measure {
    double width = 0;
    double size = 0;
    double fixed_size = 0;
    double density = 0;

    bool operator==(const Measure&) const = default;
};

// Fixed text is never so large that 80 columns would not fit.
Measure measure_for(Studio& studio, double width);

struct ProseRow {
    struct Piece {
        agents::Run run;
        double x = 0;
        double width = 0;
    };

    std::vector<Piece> pieces;
    double size = 0;  // Of its largest letters.
    double height = 0;
};

// At least one row. Those after the first are indented.
std::vector<ProseRow> lay_out(Studio& studio, const std::vector<agents::Run>& line,
                              const Measure& measure, double indent);
void draw_prose(Studio& studio, const ProseRow& row, const Measure& measure, Vec corner,
                Colour colour);

}  // namespace stanze::graphical
