import { mixed, palette } from "../media/colour";
import { imageOf, poseOf } from "../media/costumes";
import { isStock } from "../media/stock";
import type { Backdrop, Costume, Label, Layer, Motion, Person, Point, Thing } from "../protocol/types";
import type { Animator } from "./animator";
import type { Brush, Stroke } from "./brush";
import type { Camera } from "./camera";
import { Darkness, type Light } from "./darkness";
import {
  around,
  type Box,
  bareBackdrop,
  boundsOf,
  middleOf,
  overlaps,
  scaleAt,
  type Vec,
  vecOf,
} from "./geometry";
import { exitKey, type Shape, thingsInScene } from "./hotspots";
import { drawLabel } from "./labels";
import { frameIndex, gestureSeconds, move, rateOf } from "./motion";
import type { Sprite } from "./sprite";
import { drawWeather } from "./weather";
import { drawWorn } from "./worn";

export const shadowPicture = ":effects/shadow";

const moonless = "#9aa2da";
const lampReach = 520;
const gestureRate = 12;
const mostLayerPixels = 24_000_000;

// This is where something that stands in the scene is drawn, in the canvas's pixels.
interface Stance {
  box: Box; // It is the whole frame, with its margins.
  scale: number; // It counts pixels to one of the room's units, that far back.
  stroke: Stroke | undefined; // There is none until the picture has come.
}

// Draws the animator's scene: layers, things, people, weather and light.
export class Painter {
  readonly shapes = new Map<string, Shape>(); // They are in the canvas's pixels.
  rate = 0; // What was drawn needs this many frames a second to keep moving.
  highlight: string | undefined;
  typeface: string | undefined;

  private readonly darkness = new Darkness();
  private backdrop: Backdrop = bareBackdrop;
  private tint: string = palette.white;
  private figureTint: string = palette.white;
  private lights: Light[] = [];
  private time: number | undefined; // There is none when nothing is to move.

  constructor(
    private readonly brush: Brush,
    private readonly camera: Camera,
    private readonly costumeOf: (person: Person) => Costume,
  ) {}

  draw(animator: Animator, time: number): void {
    const { context } = this.brush;
    const { backdrop } = animator;
    this.backdrop = backdrop;
    this.tint = backdrop.night && backdrop.outdoors && !backdrop.gloomy ? moonless : palette.white;
    this.figureTint = mixed(this.tint, palette.white, 0.3);
    this.brush.isPixelated = Boolean(backdrop.pixelated);
    this.shapes.clear();
    this.lights = [];
    this.rate = 0;
    this.time = animator.isCalm ? undefined : time;
    context.fillStyle = palette.dark;
    context.fillRect(0, 0, this.camera.width, this.camera.height);
    // Stock walls and doorways are better than a black room with no way out.
    const [first] = backdrop.background ?? [];
    const isBroken = first && this.brush.sheetOf(first.image)?.isBroken;
    this.drawLayers((isBroken && backdrop.fallback) || backdrop.background);
    this.drawLabels(backdrop.labels, this.camera.toCanvas(vecOf()), this.camera.zoom);
    this.drawFigures(animator);
    for (const weather of backdrop.weather ?? []) {
      const rate = drawWeather(context, this.camera, weather, animator.isCalm ? 0 : time);
      if (!animator.isCalm) this.rate = Math.max(this.rate, rate);
    }
    this.drawLayers(backdrop.foreground);
    this.drawLight(Boolean(animator.view.room?.dark));
    for (const { direction, area } of backdrop.portals ?? []) {
      if (area?.length) this.shapes.set(exitKey(direction), this.shapeOf(area));
    }
  }

  dispose(): void {
    this.darkness.dispose();
  }

  // Gives the frame of the picture that is due.
  private strokeOf(name: string, motion: Motion | undefined): Stroke {
    const size = motion?.frames && this.brush.sheetOf(name)?.size;
    if (!size || !motion.frames) return { name };
    return { name, frame: [size[0] / motion.frames, size[1]], index: frameIndex(motion, this.time ?? 0) };
  }

  // What is out of view asks for no frames.
  private drawMoving<Result>(
    motion: Motion | undefined,
    box: Box,
    draw: () => Result,
    time = this.time,
  ): Result {
    if (!motion || time === undefined) return draw();
    const { context } = this.brush;
    const { width, height } = this.camera;
    const reach = motion.kind ? around(middleOf(box), Math.hypot(box.width, box.height) * 1.1) : box;
    if (overlaps(reach, { x: 0, y: 0, width, height })) this.rate = Math.max(this.rate, rateOf(motion));
    context.save();
    move(context, motion, box, time);
    const result = draw();
    context.restore();
    return result;
  }

  private drawLabels(labels: Label[] | undefined, origin: Vec, scale: number): void {
    for (const label of labels ?? []) drawLabel(this.brush.context, label, origin, scale, this.typeface);
  }

  private drawLayers(layers: Layer[] = []): void {
    const placed = layers.flatMap((layer) => {
      const size = this.brush.sizeOf(this.strokeOf(layer.image, layer.motion));
      const scale = layer.scale * this.camera.zoom;
      const corner = this.camera.toCanvas(vecOf(layer.at), layer.parallax);
      return size
        ? [{ layer, scale, box: { ...corner, width: size[0] * scale, height: size[1] * scale } }]
        : [];
    });
    // A scene of very many large layers is drawn less sharply, so that it fits in a phone's memory.
    const pixels = placed.reduce(
      (sum, { box }) => sum + Math.min(box.width * box.height, mostLayerPixels / 3),
      0,
    );
    const sharpness = Math.min(1, 2 ** (Math.floor(Math.log2(mostLayerPixels / pixels)) / 2));
    for (const { layer, scale, box } of placed) {
      const { image, flip, rotate: degrees, motion } = layer;
      const tint = layer.glow ? palette.white : this.tint;
      const stroke = { ...this.strokeOf(image, motion), flip, degrees, tint, isMoved: Boolean(motion?.kind) };
      this.drawMoving(motion, box, () => this.brush.draw({ ...stroke, detail: scale * sharpness }, box));
    }
  }

  // Figures are drawn in the order of their feet, and what is held just after its holder.
  private drawFigures(animator: Animator): void {
    const things = thingsInScene(animator.view.things);
    const figures = [
      ...things.map((thing) => ({
        y: (thing.at?.[1] ?? 0) + (thing.in ? 0.1 : 0),
        draw: () => this.drawThing(thing, things, animator),
      })),
      ...[...animator.sprites.values()].map((sprite) => ({
        y: sprite.at.y + 0.2,
        draw: () => this.drawSprite(sprite, animator),
      })),
    ];
    for (const { draw } of figures.sort((a, b) => a.y - b.y)) draw();
  }

  // Draws only the shadow, which stays still however its owner moves.
  private stand(stroke: Stroke, foot: Vec, shadow: number, isWalking = false): Stance {
    const { camera, backdrop, brush } = this;
    const at = camera.toCanvas(foot);
    const size = brush.sizeOf(stroke);
    if (!size) {
      const box = around({ x: at.x, y: at.y - 30 * camera.unit }, 60 * camera.unit);
      return { box, scale: camera.zoom, stroke: undefined };
    }
    const zoom = isStock(stroke.name) || brush.sheetOf(stroke.name)?.isBroken ? camera.unit : camera.zoom;
    // Scales go in steps, so that those who stand about share their bitmaps.
    const depth = Math.max(Math.round(scaleAt(backdrop, foot.y) * 64), 1) / 64;
    const [width, height] = [size[0] * depth * zoom, size[1] * depth * zoom];
    const isCoarse = isWalking && devicePixelRatio >= 2; // Such pixels are too small to be seen in motion.
    if (shadow > 0 && !backdrop.pixelated) {
      const box = around({ x: at.x, y: at.y - 4 * camera.unit }, width * shadow, width * shadow * 0.22);
      brush.draw({ name: shadowPicture, detail: 2, isCoarse }, box);
    }
    // A walker's size keeps changing, so its bitmaps are made for the nearest place, or half of that.
    const nearest = Math.max(backdrop.depth?.near_scale ?? 1, backdrop.depth?.far_scale ?? 1, depth);
    const detail = isWalking ? zoom * nearest * 2 ** Math.ceil(Math.log2(depth / nearest)) : undefined;
    const box = { x: at.x - width / 2, y: at.y - height, width, height };
    return {
      box,
      scale: depth * camera.zoom,
      stroke: { ...stroke, tint: this.figureTint, detail, isCoarse },
    };
  }

  // Gives the box without the picture's margins.
  private drawStanding({ stroke, box }: Stance): Box {
    return (stroke && this.brush.draw(stroke, box)) ?? box;
  }

  // With no place of its own, a thing sits on top of its holder, beside the others there.
  private footOf(thing: Thing, things: Thing[]): Vec {
    const holder = thing.in ? things.find(({ id }) => id === thing.in) : undefined;
    const top = holder && String(holder.at) === String(thing.at) && this.shapes.get(holder.id)?.box;
    if (!top) return vecOf(thing.at);
    const before = things.filter((other) => other.in === thing.in).indexOf(thing);
    const aside = (before % 2 === 0 ? -18 : 18) * (before + (before % 2)) * this.camera.unit;
    // What is in an open stock container stands in its mouth.
    const mouth = /^:props\/(\w+)-open/.exec(holder.image ?? "")?.[1];
    const down = mouth && mouth !== "crate" ? 0.58 : 0.2;
    // It is measured from the room's own corner, so that panning does not move it by a fraction.
    const origin = this.camera.toCanvas(vecOf());
    return {
      x: (top.x + top.width / 2 + aside - origin.x) / this.camera.zoom,
      y: (top.y + top.height * down - origin.y) / this.camera.zoom,
    };
  }

  private drawPicture(thing: Thing, foot: Vec, animator: Animator): Box {
    const gesture = animator.gestures.get(thing.id);
    const motion = gesture ? { kind: gesture.kind, period: gestureSeconds * 1000 } : thing.motion;
    const look = { isBright: thing.id === this.highlight, isMoved: Boolean(motion?.kind) };
    const stance = this.stand(
      { ...this.strokeOf(imageOf(thing), thing.motion), ...look },
      foot,
      thing.in ? 0 : 1.05,
    );
    const draw = () => {
      const box = this.drawStanding(stance);
      this.drawLabels(thing.labels, this.camera.toCanvas(foot), stance.scale);
      // Frames differ in their margins, and the place to tap must not jump about.
      return thing.motion?.frames ? stance.box : box;
    };
    const box = this.drawMoving(motion, stance.box, draw, gesture?.seconds);
    if ((thing.count ?? 0) > 1) {
      const size = Math.max(24 * this.camera.unit, 15 * this.camera.density);
      this.drawLabels(
        [{ text: `×${thing.count}`, size }],
        { x: box.x + box.width, y: box.y + box.height - size / 4 },
        1,
      );
    }
    return box;
  }

  private drawThing(thing: Thing, things: Thing[], animator: Animator): void {
    const box = (thing.image || !thing.area) && this.drawPicture(thing, this.footOf(thing, things), animator);
    if (!box) this.drawLabels(thing.labels, this.camera.toCanvas(vecOf(thing.at)), this.camera.zoom);
    // A gesture out of view has to end too.
    if (animator.gestures.has(thing.id)) this.rate = Math.max(this.rate, gestureRate);
    const shape = thing.area ? this.shapeOf(thing.area) : box && { box };
    if (!shape) return;
    this.shapes.set(thing.id, shape);
    if (thing.lit)
      this.lights.push({ at: middleOf(shape.box), reach: lampReach * this.camera.unit, brightness: 1 });
  }

  private drawSprite(sprite: Sprite, animator: Animator): void {
    const { person } = sprite;
    const { unit, width, height } = this.camera;
    const costume = this.costumeOf(person);
    const { index, flip, side, rate } = poseOf(
      costume,
      sprite.animation,
      sprite.facing,
      animator.isCalm ? 0 : sprite.clock,
    );
    const isBright = person.id === this.highlight;
    const stroke = { name: costume.image ?? ":icons/missing", frame: costume.frame, index, flip, isBright };
    const stance = this.stand(stroke, sprite.at, costume.floats ? 0 : 0.62, sprite.isWalking);
    const box = this.drawStanding(stance);
    for (const worn of person.wearing ?? [])
      if (stance.stroke) drawWorn(this.brush, worn, stance.stroke, stance.box, side);
    this.shapes.set(person.id, { box });
    if (!animator.isCalm && overlaps(box, { x: 0, y: 0, width, height }))
      this.rate = Math.max(this.rate, rate);
    if (sprite.gestureLeft > 0) this.rate = Math.max(this.rate, gestureRate);
    const badge = person.stock?.badge;
    if (badge) {
      const at = {
        x: box.x + box.width * 0.8,
        y: box.y + box.height * (badge.endsWith("asleep") ? 0.38 : 0.12),
      };
      this.brush.draw({ name: badge }, around(at, Math.max(32 * unit, 20 * this.camera.density)));
    }
    const foot = this.camera.toCanvas(sprite.at);
    const heart = { x: foot.x, y: foot.y - 90 * unit };
    if (person.lit) {
      this.lights.push({ at: heart, reach: lampReach * unit, brightness: 1 });
    } else if (sprite === animator.self) {
      this.lights.push({ at: heart, reach: (lampReach * unit) / 3, brightness: 0.2 });
    }
  }

  private drawLight(isDark: boolean): void {
    const { gloomy } = this.backdrop;
    if (gloomy)
      this.darkness.draw(this.brush.context, this.camera.density, this.lights, isDark ? 0.94 : 0.84);
    if (!gloomy && this.tint === palette.white) return;
    for (const { at, brightness } of this.lights) {
      if (brightness === 1) this.brush.draw({ name: ":effects/glow" }, around(at, 260 * this.camera.unit));
    }
  }

  private shapeOf(corners: Point[]): Shape {
    const area = corners.map((corner) => this.camera.toCanvas(vecOf(corner)));
    return { box: boundsOf(area), area };
  }
}
