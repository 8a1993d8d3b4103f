import type { Backdrop } from "../protocol/types";
import { type Box, clamp, usualScreen, type Vec } from "./geometry";

const eagerness = 4;
const calming = 25;
const narrowestWholeScreen = 700; // In a narrower box, figures would be too small.
const leastHeight = 240;
const mostPixels = 4_200_000;

// Converts between a room's units and the canvas's pixels. It pans across a wide room, and in a
// small box it also zooms in on a part of the screen.
export class Camera {
  frame: Box = { x: 0, y: 0, width: 0, height: 0 }; // The canvas lies here in its box, in CSS pixels.
  density = 1; // It counts the canvas's pixels to one of those.
  width = 0;
  height = 0;
  zoom = 1; // It counts the canvas's pixels to one of the room's units.

  private screen: Vec = { x: 1, y: 1 };
  private roomWidth = 1;
  private corner: Vec = { x: 0, y: 0 };
  private tremor = 0;

  // A device that cannot keep up with its own sharp screen is given fewer pixels.
  setUp(backdrop: Backdrop, box: { width: number; height: number }, isStrained: boolean): void {
    const screen = { x: Math.max(backdrop.screen[0], 1), y: Math.max(backdrop.screen[1], 1) };
    const sharpest = isStrained && devicePixelRatio >= 2 ? (devicePixelRatio * 2) / 3 : devicePixelRatio;
    const density = Math.min(sharpest, Math.sqrt(mostPixels / (box.width * box.height)));
    const whole = Math.min(box.width / screen.x, box.height / screen.y);
    const wanted = box.width < narrowestWholeScreen ? Math.min(box.height, box.width * 1.3) : 0;
    const zoom = Math.max(whole, Math.max(wanted, leastHeight) / screen.y) * density;
    // In pixel art, all pixels are then alike.
    const round = zoom > whole * density ? Math.round : Math.floor;
    this.zoom = backdrop.pixelated && zoom >= 1 ? round(zoom) : zoom;
    this.width = Math.max(1, Math.round(Math.min(box.width * density, screen.x * this.zoom)));
    this.height = Math.max(1, Math.round(Math.min(box.height * density, screen.y * this.zoom)));
    const margin = (outer: number, inner: number) => Math.max(0, Math.floor((outer * density - inner) / 2));
    this.frame = {
      x: margin(box.width, this.width) / density,
      y: margin(box.height, this.height) / density,
      width: this.width / density,
      height: this.height / density,
    };
    this.density = density;
    this.screen = screen;
    this.roomWidth = Math.max(backdrop.width, screen.x);
    this.corner = this.cornerFor(this.middle);
  }

  // It counts the canvas's pixels to a unit of the usual screen, for which stock art is drawn.
  get unit(): number {
    return (this.zoom * this.screen.y) / usualScreen[1];
  }

  // This much of the room shows at once.
  get span(): Vec {
    return { x: this.width / this.zoom, y: this.height / this.zoom };
  }

  // The camera can move this far.
  get range(): Vec {
    const beyond = (length: number) => (length * this.zoom < 1 ? 0 : length);
    return { x: beyond(this.roomWidth - this.span.x), y: beyond(this.screen.y - this.span.y) };
  }

  get middle(): Vec {
    return { x: this.corner.x + this.span.x / 2, y: this.corner.y + this.span.y / 2 };
  }

  get isZoomedIn(): boolean {
    return this.span.x < this.screen.x * 0.98 || this.span.y < this.screen.y * 0.98;
  }

  // Says how many CSS pixels of the room lie out of view on each side.
  get hidden(): Record<"left" | "right" | "up" | "down", number> {
    const [{ x, y }, scale] = [this.corner, this.zoom / this.density];
    return {
      left: x * scale,
      right: (this.range.x - x) * scale,
      up: y * scale,
      down: (this.range.y - y) * scale,
    };
  }

  // Gives whether it has further to go.
  follow(subject: Vec, seconds: number): boolean {
    const goal = this.cornerFor(subject);
    const [across, down] = [goal.x - this.corner.x, goal.y - this.corner.y];
    const isFar = Math.hypot(across, down) * this.zoom > 2 * this.density;
    const share = isFar ? Math.min(1, seconds * eagerness) : 0;
    this.corner = { x: this.corner.x + across * share, y: this.corner.y + down * share };
    this.tremor = Math.max(0, this.tremor - seconds * calming);
    return isFar || this.tremor > 0;
  }

  jumpTo(subject: Vec): void {
    this.corner = this.cornerFor(subject);
  }

  shake(strength: number): void {
    this.tremor = strength;
  }

  // Layers slide against each other only as far as they do in the window, or gaps would show.
  toCanvas(point: Vec, parallax = 1): Vec {
    const pan = this.range.x > 0 ? (this.corner.x / this.range.x) * (this.roomWidth - this.screen.x) : 0;
    const shake = this.tremor * this.unit;
    const left = (this.corner.x + pan * (parallax - 1)) * this.zoom - Math.sin(this.tremor * 3.1) * shake;
    const top = this.corner.y * this.zoom - (Math.cos(this.tremor * 4.3) * shake) / 2;
    return { x: point.x * this.zoom - Math.round(left), y: point.y * this.zoom - Math.round(top) };
  }

  canvasToRoom({ x, y }: Vec): Vec {
    return { x: this.corner.x + x / this.zoom, y: this.corner.y + y / this.zoom };
  }

  canvasToBox({ x, y }: Vec): Vec {
    return { x: this.frame.x + x / this.density, y: this.frame.y + y / this.density };
  }

  boxToCanvas({ x, y }: Vec): Vec {
    return { x: (x - this.frame.x) * this.density, y: (y - this.frame.y) * this.density };
  }

  private cornerFor({ x, y }: Vec): Vec {
    return { x: clamp(x - this.span.x / 2, 0, this.range.x), y: clamp(y - this.span.y / 2, 0, this.range.y) };
  }
}
