import { effect } from "@preact/signals";
import { freeCanvas } from "../media/bitmap";
import { palette } from "../media/colour";
import { costumeOf } from "../media/costumes";
import { picturesOf } from "../media/pictures";
import { typefaceOf } from "../media/typeface";
import type { Backdrop, Point } from "../protocol/types";
import { Brush } from "./brush";
import { Camera } from "./camera";
import { isAlike } from "./changes";
import { FrameClock } from "./frame_clock";
import {
  type Box,
  clamp,
  distanceToBox,
  middleOf,
  overlaps,
  scaleAt,
  usualScreen,
  type Vec,
} from "./geometry";
import { type Hotspot, hotspotAt } from "./hotspots";
import { arrowFor, drawArrow, drawDot, drawGoal, drawHighlight, drawTab, type Tab, tabsOf } from "./marks";
import { Painter, shadowPicture } from "./painter";
import type { Audience, Stage } from "./stage";

const resizeMilliseconds = 200;
const everyFrame = 60;
const waitingRate = 5;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export interface Tap {
  hotspot: Hotspot | null;
  at: Vec; // It is in CSS pixels from the top left corner of the scene's box.
  point: Point; // It is in the room's units.
}

export interface Emphasis {
  highlight?: string | undefined;
  keepInView?: string | undefined;
  reveal?: boolean | undefined;
}

// A viewport shows the stage on a canvas, for as long as that can be seen.
export class Viewport implements Audience {
  private readonly camera = new Camera();
  private readonly clock = new FrameClock((seconds) => this.frame(seconds));
  private readonly brush: Brush;
  private readonly painter: Painter;
  private readonly stopWatching: () => void;
  private size = { width: 0, height: 0 };
  private resizedAt = Number.NEGATIVE_INFINITY;
  private isShown = false;
  private emphasis: Emphasis = {};
  private room: unknown; // It differs for each room, and for each time that the scene is shown again.
  private glance: Vec | undefined; // The camera stays here in place of following the player.
  private wasWalking = false;
  private tabs: Tab[] = [];
  private arrows: Box[] = [];
  private fetchedAhead: Backdrop | undefined;
  private hasBeenWhole = false;

  constructor(
    private readonly stage: Stage,
    private readonly context: CanvasRenderingContext2D,
  ) {
    const { assets, mirror } = stage.client;
    const pictures = picturesOf(assets);
    this.brush = new Brush(context, pictures, () => this.wake());
    this.painter = new Painter(this.brush, this.camera, (person) =>
      costumeOf(person, assets.catalogue.peek(), mirror.peek().figure),
    );
    const wake = () => this.wake();
    const stopEffect = effect(() => {
      this.painter.typeface = typefaceOf(assets).value;
      if (assets.catalogue.value && pictures.version.value >= 0) wake();
    });
    lessMotion.addEventListener("change", wake);
    document.fonts.addEventListener("loadingdone", wake); // A label may have been drawn without its face.
    this.stopWatching = () => {
      document.fonts.removeEventListener("loadingdone", wake);
      stopEffect();
      lessMotion.removeEventListener("change", wake);
    };
  }

  resize(width: number, height: number): void {
    if (this.size.width > 0) this.resizedAt = performance.now();
    this.size = { width, height };
    this.wake();
  }

  show(isShown: boolean): void {
    if (isShown === this.isShown) return;
    this.isShown = isShown;
    this.room = undefined;
    this.stage.showTo(isShown ? this : null);
    if (isShown) this.wake();
    else this.clock.stop();
  }

  emphasise(emphasis: Emphasis): void {
    const { keepInView } = emphasis;
    const box = keepInView !== this.emphasis.keepInView && this.painter.shapes.get(keepInView ?? "")?.box;
    if (box) this.bringIntoView(box);
    this.emphasis = emphasis;
    this.wake();
  }

  dispose(): void {
    this.show(false);
    this.stopWatching();
    this.brush.dispose();
    this.painter.dispose();
    freeCanvas(this.context.canvas);
    this.stage.hotspots.value = new Map();
  }

  wake(): void {
    this.stage.animator.isCalm = lessMotion.matches;
    if (!this.isShown) return;
    this.fetchAhead();
    this.clock.wake();
  }

  shake(strength: number): void {
    if (!lessMotion.matches) this.camera.shake(strength);
  }

  sideOf(place: Vec): number {
    return this.camera.width > 0 ? (2 * this.camera.toCanvas(place).x) / this.camera.width - 1 : 0;
  }

  // The step is in CSS pixels.
  drag(step: Vec): void {
    const { middle, zoom, density } = this.camera;
    this.camera.jumpTo({ x: middle.x - (step.x * density) / zoom, y: middle.y - (step.y * density) / zoom });
    this.glance = this.camera.middle;
    this.wake();
  }

  // Gives whether there was a tab there.
  pressTab(at: Vec): boolean {
    const way = this.tabs.find(({ box }) => distanceToBox(at, box) === 0)?.way;
    if (!way) return false;
    const { middle, span } = this.camera;
    this.glance = { x: middle.x + way.x * span.x * 0.7, y: middle.y + way.y * span.y * 0.7 };
    this.wake();
    return true;
  }

  // Gives null beside the picture, and while the player is leaving the room.
  tapAt(at: Vec, leastSize: number): Tap | null {
    if (this.stage.animator.isLeaving || distanceToBox(at, this.camera.frame) > 0) return null;
    const { x, y } = this.camera.canvasToRoom(this.camera.boxToCanvas(at));
    const hotspot = hotspotAt(this.stage.hotspots.peek().values(), at, leastSize);
    return { hotspot, at, point: [Math.round(x), Math.round(y)] };
  }

  private frame(seconds: number): number {
    const { stage, camera, brush, painter } = this;
    stage.advance(seconds, this.isInShownRoom() && !brush.isWaiting);
    if (!this.isShown) return 0;
    const { animator } = stage;
    camera.setUp(animator.backdrop, this.size, this.clock.isStrained);
    this.fitCanvas();
    const isPanning = this.aim(seconds);
    const now = performance.now();
    brush.beginFrame(now - this.resizedAt < resizeMilliseconds);
    painter.highlight = this.emphasis.highlight;
    painter.draw(animator, now / 1000);
    const hotspots = this.placeHotspots();
    this.drawMarks(hotspots);
    if (!isAlike([...hotspots.values()], [...stage.hotspots.peek().values()]))
      stage.hotspots.value = hotspots;
    if (!this.hasBeenWhole && animator.view.room && !brush.isWaiting && animator.fade === 0) {
      this.hasBeenWhole = true;
      performance.mark("scene shown");
      stage.client.assets.fetchRest();
    }
    if (animator.fade === 1 && brush.isWaiting) return waitingRate; // Each picture that comes wakes it.
    return animator.isMoving || isPanning || brush.isRough ? everyFrame : painter.rate;
  }

  // The next room's layers are fetched while the player is still walking out of this one.
  private fetchAhead(): void {
    const { assets, mirror } = this.stage.client;
    const backdrop = mirror.peek().view.room?.backdrop;
    if (!backdrop || backdrop === this.fetchedAhead) return;
    this.fetchedAhead = backdrop;
    const layers = [...(backdrop.background ?? []), ...(backdrop.foreground ?? [])];
    for (const name of [...layers.map(({ image }) => image), shadowPicture])
      void picturesOf(assets).load(name);
  }

  private isInShownRoom(): boolean {
    return isAlike(this.room, [this.stage.animator.view.room?.id, this.stage.animator.view.self]);
  }

  private fitCanvas(): void {
    const { canvas } = this.context;
    const { width, height, frame } = this.camera;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.imageRendering = this.stage.animator.backdrop.pixelated ? "pixelated" : "";
    const place = { left: frame.x, top: frame.y, width: frame.width, height: frame.height };
    for (const [side, length] of Object.entries(place)) canvas.style.setProperty(side, `${length}px`);
  }

  // Gives whether the camera is moving.
  private aim(seconds: number): boolean {
    const { self, backdrop, view, isCalm } = this.stage.animator;
    const isNew = !this.isInShownRoom();
    this.room = [view.room?.id, view.self];
    if (isNew || (self?.isWalking && !this.wasWalking)) this.glance = undefined;
    this.wasWalking = Boolean(self?.isWalking);
    const waist = self && (130 * scaleAt(backdrop, self.at.y) * backdrop.screen[1]) / usualScreen[1];
    const subject =
      this.glance ?? (self ? { x: self.at.x, y: self.at.y - (waist ?? 0) } : this.camera.middle);
    if (isNew || (isCalm && !self?.isWalking)) this.camera.jumpTo(subject);
    return this.camera.follow(subject, isCalm ? 0 : seconds);
  }

  private bringIntoView(box: Box): void {
    const { middle, span } = this.camera;
    const { x, y } = this.camera.canvasToRoom(middleOf(box));
    this.glance = {
      x: clamp(middle.x, x - span.x * 0.3, x + span.x * 0.3),
      y: clamp(middle.y, y - span.y * 0.2, y + span.y * 0.2),
    };
  }

  private placeHotspots(): Map<string, Hotspot> {
    const { camera } = this;
    const hotspots = new Map<string, Hotspot>();
    this.arrows = [];
    for (const target of this.stage.targets.peek()) {
      const shape = this.painter.shapes.get(target.key);
      if (!shape) continue;
      const { width, height } = shape.box;
      const own = {
        ...camera.canvasToBox(shape.box),
        width: width / camera.density,
        height: height / camera.density,
      };
      // Where there are tabs, an arrow would be taken for one of them.
      const arrow = target.kind === "exit" && !camera.isZoomedIn && arrowFor(own, camera.frame, this.arrows);
      if (arrow) this.arrows.push(arrow);
      const box = arrow || own;
      hotspots.set(target.key, {
        ...target,
        box,
        area: arrow ? undefined : shape.area?.map((corner) => camera.canvasToBox(corner)),
        head: { x: middleOf(box).x, y: box.y },
        inView: overlaps(box, camera.frame),
      });
    }
    return hotspots;
  }

  private drawMarks(hotspots: Map<string, Hotspot>): void {
    const { context, camera } = this;
    const { frame, density } = camera;
    const { self, fade, isLeaving } = this.stage.animator;
    context.setTransform(density, 0, 0, density, -frame.x * density, -frame.y * density);
    const goal = self?.way.at(-1);
    if (goal && !isLeaving) drawGoal(context, camera.canvasToBox(camera.toCanvas(goal)));
    this.tabs = tabsOf(camera);
    for (const tab of this.tabs) drawTab(context, tab);
    for (const arrow of this.arrows) drawArrow(context, arrow, frame);
    for (const hotspot of this.emphasis.reveal ? hotspots.values() : []) {
      if (hotspot.inView && !this.arrows.includes(hotspot.box)) drawDot(context, hotspot, frame);
    }
    const highlighted = hotspots.get(this.emphasis.highlight ?? "");
    if (highlighted) drawHighlight(context, highlighted.box, frame);
    context.resetTransform();
    if (fade > 0) {
      Object.assign(context, { fillStyle: palette.dark, globalAlpha: fade });
      context.fillRect(0, 0, camera.width, camera.height);
      context.globalAlpha = 1;
    }
  }
}
