import type { Point } from "../protocol/types";
import { palette, rgbOf } from "./colour";
import type { Sheet } from "./sheet";

// These are well within what iOS allows a canvas.
const mostPixels = 8_000_000;
const longestSide = 8192;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

// A look names one frame of a sheet, whether it is mirrored, and the colour that it is multiplied by.
export interface Look {
  frame?: Point | undefined;
  index?: number;
  flip?: boolean;
  tint?: string;
}

// A bitmap is a frame in pixels, trimmed of its empty margins.
export interface Bitmap {
  canvas: HTMLCanvasElement;
  box: Box; // It lies within the frame, in the image's own units.
}

export function makeCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

// Safari counts a canvas against its limit until it is collected, unless it is emptied.
export function freeCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

function coveredPart({ data, width, height }: ImageData): Box {
  const isClear = (first: number, step: number, count: number) => {
    for (let left = count, at = first * 4 + 3; left > 0; left--, at += step * 4) {
      if (data[at] !== 0) return false;
    }
    return true;
  };
  let [left, top, right, bottom] = [0, 0, width, height];
  while (top < bottom && isClear(top * width, 1, width)) top++;
  if (top === bottom) return { x: 0, y: 0, width, height };
  while (isClear((bottom - 1) * width, 1, width)) bottom--;
  while (isClear(top * width + left, width, bottom - top)) left++;
  while (isClear(top * width + right - 1, width, bottom - top)) right--;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function multiply({ data }: ImageData, tint: string): void {
  const [red, green, blue] = rgbOf(tint);
  for (let at = 0; at < data.length; at += 4) {
    data[at] = ((data[at] ?? 0) * (red + 1)) >> 8;
    data[at + 1] = ((data[at + 1] ?? 0) * (green + 1)) >> 8;
    data[at + 2] = ((data[at + 2] ?? 0) * (blue + 1)) >> 8;
  }
}

// Safari does not let a page read a drawing that holds a foreignObject.
function pixelsOf(context: CanvasRenderingContext2D): ImageData | null {
  try {
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  } catch {
    return null;
  }
}

// The detail counts pixels to one of the image's units.
export function makeBitmap(sheet: Sheet, look: Look, detail: number): Bitmap {
  const [width, height] = sheet.frameSize(look.frame);
  const scale = Math.min(
    detail,
    Math.sqrt(mostPixels / width / height),
    longestSide / Math.max(width, height),
  );
  const whole = makeCanvas(Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale)));
  const context = whole.getContext("2d", { willReadFrequently: true });
  if (context) {
    context.imageSmoothingQuality = "high";
    if (look.flip) context.setTransform(-1, 0, 0, 1, whole.width, 0);
    sheet.drawFrame(context, look.frame, look.index ?? 0);
  }
  const pixels = context && pixelsOf(context);
  if (!pixels) return { canvas: whole, box: { x: 0, y: 0, width, height } };
  freeCanvas(whole);
  if (look.tint && look.tint !== palette.white) multiply(pixels, look.tint);
  const part = coveredPart(pixels);
  const canvas = makeCanvas(part.width, part.height);
  canvas.getContext("2d")?.putImageData(pixels, -part.x, -part.y);
  const [across, down] = [width / pixels.width, height / pixels.height];
  return {
    canvas,
    box: { x: part.x * across, y: part.y * down, width: part.width * across, height: part.height * down },
  };
}
