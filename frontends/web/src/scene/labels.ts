import { palette } from "../media/colour";
import type { Label } from "../protocol/types";
import type { Vec } from "./geometry";

const lineHeight = 1.3; // A line is so many times as high as its letters.

// The label's place counts from the origin, and the scale counts the canvas's pixels to one of its units.
export function drawLabel(
  context: CanvasRenderingContext2D,
  { text = "", at: [x, y] = [0, 0], size = 0, colour, rotate = 0 }: Label,
  origin: Vec,
  scale: number,
  typeface: string | undefined,
): void {
  const lines = text.split("\n");
  const height = size * scale;
  context.save();
  context.translate(origin.x + x * scale, origin.y + y * scale);
  context.rotate((rotate * Math.PI) / 180);
  Object.assign(context, {
    font: `${typeface ? 400 : 700} ${height / lineHeight}px ${typeface ?? "Vollkorn"}, Georgia, serif`,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: colour || palette.cream,
    strokeStyle: palette.ink,
    lineWidth: height / 6,
    lineJoin: "round",
  });
  for (const [index, line] of lines.entries()) {
    const down = (index - (lines.length - 1) / 2) * height;
    if (!colour) context.strokeText(line, 0, down);
    context.fillText(line, 0, down);
  }
  context.restore();
}
