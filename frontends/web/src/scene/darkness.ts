import { freeCanvas, makeCanvas } from "../media/bitmap";
import { palette } from "../media/colour";
import type { Vec } from "./geometry";

const maskWidth = 128;
const grain = 2;
const gradientSteps = 12;

export interface Light {
  at: Vec;
  reach: number;
  brightness: number;
}

// Covers the scene but for pools of light. The mask is coarse, and is remade only when they move.
// It is smoothed only down to a grain of two CSS pixels, since smoothing is what takes the time.
export class Darkness {
  private readonly mask = makeCanvas(0, 0);
  private readonly smoothed = makeCanvas(0, 0);
  private drawn = "";

  draw(context: CanvasRenderingContext2D, density: number, lights: Light[], depth: number): void {
    const { width, height } = context.canvas;
    const wanted = JSON.stringify([lights, depth, width, height]);
    if (wanted !== this.drawn) {
      this.drawn = wanted;
      this.remake(lights, depth, width, height);
      const { smoothed } = this;
      smoothed.width = Math.ceil(width / density / grain);
      smoothed.height = Math.ceil(height / density / grain);
      smoothed.getContext("2d")?.drawImage(this.mask, 0, 0, smoothed.width, smoothed.height);
    }
    context.imageSmoothingEnabled = false;
    context.drawImage(this.smoothed, 0, 0, width, height);
    context.imageSmoothingEnabled = true;
  }

  dispose(): void {
    freeCanvas(this.mask);
    freeCanvas(this.smoothed);
  }

  private remake(lights: Light[], depth: number, width: number, height: number): void {
    this.mask.width = maskWidth;
    this.mask.height = Math.ceil((height * maskWidth) / width);
    const context = this.mask.getContext("2d");
    if (!context) return;
    context.scale(this.mask.width / width, this.mask.height / height);
    context.globalAlpha = depth;
    context.fillStyle = palette.dark;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = "destination-out";
    for (const { at, reach, brightness } of lights) {
      const pool = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, reach);
      for (let step = 0; step <= gradientSteps; step++) {
        const away = step / gradientSteps;
        pool.addColorStop(away, `rgba(0,0,0,${((1 - away * away) ** 2).toFixed(3)})`);
      }
      context.globalAlpha = brightness;
      context.fillStyle = pool;
      context.fillRect(at.x - reach, at.y - reach, 2 * reach, 2 * reach);
    }
  }
}
