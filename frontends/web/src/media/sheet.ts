import { t } from "../language/words";
import type { Point } from "../protocol/types";
import { type Bytes, hasMark } from "./files";
import { completedSvg } from "./svg";
import { FileFault } from "./warnings";

const longestSide = 8192;

function imageAt(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new FileFault());
    image.src = url;
  });
}

let sheetsMade = 0;

// A sheet is an image that is ready to be drawn, whole or a frame at a time. It is never in the DOM.
export class Sheet {
  readonly id = ++sheetsMade;
  readonly size: Point;

  private constructor(
    private readonly image: HTMLImageElement,
    private readonly isDrawing: boolean,
    readonly memory: number,
    readonly isBroken = false,
  ) {
    this.size = [image.naturalWidth || 1, image.naturalHeight || 1];
    if (Math.max(...this.size) > longestSide) {
      throw new FileFault((file) => t("page.file.too_large", { file, most: longestSide }));
    }
  }

  // As an image, an SVG runs no script and fetches nothing. A data URL, unlike a blob's, would not
  // share the page's origin even if it were opened.
  static async ofSvg(text: string, isBroken = false): Promise<Sheet> {
    const image = await imageAt(`data:image/svg+xml,${encodeURIComponent(completedSvg(text))}`);
    return new Sheet(image, true, text.length * 30, isBroken);
  }

  static async ofFile(bytes: Bytes): Promise<Sheet> {
    const type = hasMark(bytes, "\x89PNG") ? "image/png" : hasMark(bytes, "\xFF\xD8") ? "image/jpeg" : "";
    if (!type) return Sheet.ofSvg(new TextDecoder().decode(bytes));
    const url = URL.createObjectURL(new Blob([bytes], { type }));
    try {
      const image = await imageAt(url);
      return new Sheet(image, false, image.naturalWidth * image.naturalHeight * 4);
    } finally {
      URL.revokeObjectURL(url);
    }
  }

  // With no size for its frames, or as a placeholder, the whole image is one frame.
  frameSize(frame?: Point): Point {
    return frame && frame[0] > 0 && frame[1] > 0 && !this.isBroken ? frame : this.size;
  }

  draw(context: CanvasRenderingContext2D, x: number, y: number, width: number, height: number): void {
    context.drawImage(this.image, x, y, width, height);
  }

  // Fills the context's canvas with one frame.
  drawFrame(context: CanvasRenderingContext2D, frame: Point | undefined, index: number): void {
    const [width, height] = this.frameSize(frame);
    const columns = Math.max(1, Math.floor((this.size[0] + 1) / width));
    const rows = Math.max(1, Math.floor((this.size[1] + 1) / height));
    const column = index % columns;
    const row = Math.floor(index / columns) % rows;
    const to = context.canvas;
    if (this.isDrawing) {
      // Safari misplaces a part of an SVG, so the whole is drawn and the canvas cuts it.
      const whole: Point = [(this.size[0] * to.width) / width, (this.size[1] * to.height) / height];
      this.draw(context, -column * to.width, -row * to.height, ...whole);
    } else {
      context.drawImage(this.image, column * width, row * height, width, height, 0, 0, to.width, to.height);
    }
  }
}
