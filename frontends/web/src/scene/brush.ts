import { type Bitmap, freeCanvas, type Look, makeBitmap } from "../media/bitmap";
import { Cache } from "../media/cache";
import type { Pictures } from "../media/pictures";
import type { Sheet } from "../media/sheet";
import { isStock } from "../media/stock";
import type { Point } from "../protocol/types";
import { type Box, overlaps } from "./geometry";

const budget = 96 << 20;
const millisecondsForBitmaps = 8;

export interface Stroke extends Look {
  name: string;
  isCoarse?: boolean; // It is resampled without smoothing, which takes a quarter of the time.
  degrees?: number;
  isMoved?: boolean; // The context is transformed, so it may show although its box is out of view.
  isBright?: boolean;
  // It counts the bitmap's pixels to one of the image's units, for a picture whose size keeps changing.
  detail?: number;
}

// Draws pictures from bitmaps, each made once, since drawing an SVG takes twenty times as long.
export class Brush {
  isPixelated = false;
  isWaiting = false; // A picture in this frame has not come yet.
  isRough = false; // A picture in this frame was stretched from a bitmap of another size.

  private readonly bitmaps = new Cache<Bitmap>(budget, ({ canvas }) => freeCanvas(canvas));
  private readonly lastMade = new Map<string, string>();
  private readonly awaited = new Set<string>();
  private timeLeft = 0;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly pictures: Pictures,
    private readonly onArrival: () => void,
  ) {}

  // While the box is being resized, the old bitmaps will do.
  beginFrame(isResizing: boolean): void {
    this.bitmaps.trim();
    this.pictures.onStage.clear();
    this.isWaiting = this.isRough = false;
    this.timeLeft = isResizing ? 0 : millisecondsForBitmaps;
  }

  dispose(): void {
    this.bitmaps.deleteIf(() => true);
    this.pictures.onStage.clear();
  }

  // Gives nothing until the image has come.
  sheetOf(name: string): Sheet | undefined {
    const sheet = this.pictures.ready(name);
    this.pictures.onStage.add(name);
    this.isWaiting ||= !sheet;
    if (!sheet && !this.awaited.has(name)) {
      this.awaited.add(name);
      void this.pictures.load(name).then(() => {
        this.awaited.delete(name);
        this.onArrival();
      });
    }
    return sheet;
  }

  sizeOf({ name, frame }: Stroke): Point | undefined {
    return this.sheetOf(name)?.frameSize(frame);
  }

  // Gives the part of the box that the picture covers.
  draw(stroke: Stroke, box: Box): Box | undefined {
    const sheet = this.sheetOf(stroke.name);
    if (!sheet) return undefined;
    const { context } = this;
    const [width, height] = sheet.frameSize(stroke.frame);
    const [across, down] = [box.width / width, box.height / height];
    const isBlocky = this.isPixelated && !isStock(stroke.name) && !sheet.isBroken;
    const bitmap = this.bitmapOf(sheet, stroke, isBlocky ? 1 : (stroke.detail ?? across));
    // Whole pixels let the browser copy a bitmap, which is much quicker than resampling it.
    const fitted = (length: number, own: number) => (Math.abs(length - own) < 1.5 ? own : Math.round(length));
    const shown = {
      x: Math.round(box.x + bitmap.box.x * across),
      y: Math.round(box.y + bitmap.box.y * down),
      width: fitted(bitmap.box.width * across, bitmap.canvas.width),
      height: fitted(bitmap.box.height * down, bitmap.canvas.height),
    };
    const { canvas } = context;
    if (
      !stroke.degrees &&
      !stroke.isMoved &&
      !overlaps(shown, { x: 0, y: 0, width: canvas.width, height: canvas.height })
    )
      return shown;
    context.imageSmoothingEnabled = !isBlocky && !stroke.isCoarse;
    if (stroke.degrees) {
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      context.save();
      context.translate(x, y);
      context.rotate((stroke.degrees * Math.PI) / 180);
      context.translate(-x, -y);
    }
    context.drawImage(bitmap.canvas, shown.x, shown.y, shown.width, shown.height);
    if (stroke.isBright) {
      Object.assign(context, { globalCompositeOperation: "lighter", globalAlpha: 0.22 });
      context.drawImage(bitmap.canvas, shown.x, shown.y, shown.width, shown.height);
      Object.assign(context, { globalCompositeOperation: "source-over", globalAlpha: 1 });
    }
    if (stroke.degrees) context.restore();
    context.imageSmoothingEnabled = true;
    return shown;
  }

  private bitmapOf(sheet: Sheet, stroke: Stroke, detail: number): Bitmap {
    const look = `${sheet.id} ${stroke.frame} ${stroke.index} ${stroke.flip} ${stroke.tint}`;
    const key = `${look} ${detail.toFixed(4)}`;
    const exact = this.bitmaps.get(key);
    if (exact) return exact;
    const other = this.timeLeft <= 0 && this.bitmaps.get(this.lastMade.get(look) ?? "");
    if (other) {
      this.isRough = true;
      return other;
    }
    const start = performance.now();
    const bitmap = makeBitmap(sheet, stroke, detail);
    this.timeLeft -= performance.now() - start;
    this.bitmaps.set(key, bitmap, bitmap.canvas.width * bitmap.canvas.height * 4);
    this.lastMade.set(look, key);
    return bitmap;
  }
}
