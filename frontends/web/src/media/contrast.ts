import { mixed, rgbOf } from "./colour";

// This and the contrast are those of WCAG 2.
function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = rgbOf(colour).map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(one: string, other: string): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function isDark(colour: string): boolean {
  return contrastOf(colour, "#ffffff") > contrastOf(colour, "#000000");
}

// Makes the ink lighter or darker, as little as it takes to be read on the paper.
export function readable(ink: string, paper: string, least: number): string {
  const clearest = isDark(paper) ? "#ffffff" : "#000000";
  const steps = 20;
  for (let step = 0; step < steps; step++) {
    const colour = mixed(ink, clearest, step / steps);
    if (contrastOf(colour, paper) >= least) return colour;
  }
  return clearest;
}
