import type { Backdrop, Person, Point } from "../protocol/types";
import { clamp, distance, scaleAt, usualScreen, type Vec, vecOf } from "./geometry";

const usualSpeed = 300;
const longestWalkSeconds = 3;
const calmWalkSeconds = 0.25;

// A sprite is a person as they are shown, perhaps still on the way to where the server has them.
export class Sprite {
  at: Vec;
  way: Vec[] = [];
  facing: string;
  clock = 0; // Its animation began this many seconds ago.
  gestureLeft = 0;
  private gesture = "";
  private haste = 1;

  constructor(public person: Person) {
    this.at = vecOf(person.at);
    this.facing = person.facing || "down";
  }

  get isWalking(): boolean {
    return this.way.length > 0;
  }

  get animation(): string {
    if (this.isWalking) return "walk";
    return this.gestureLeft > 0 ? this.gesture : (this.person.busy?.animation ?? "stand");
  }

  // A path either goes on from the end of the last one, or takes its place.
  walk(path: Point[], backdrop: Backdrop, isCalm: boolean): void {
    const [start, ...rest] = path.map((point) => vecOf(point));
    if (!start) return;
    const end = this.way.at(-1);
    if (!end) {
      this.at = start;
      this.clock = 0;
    }
    this.way = end && distance(end, start) === 0 ? [...this.way, ...rest] : rest;
    this.gestureLeft = 0;
    // Those who type can be quicker than their legs.
    const seconds = this.wayLeft() / this.speed(backdrop);
    const longest = isCalm ? calmWalkSeconds : this.person.speed ? seconds : longestWalkSeconds;
    this.haste = seconds > longest ? seconds / longest : 1;
  }

  // It turns only to the left or the right, and not at all for what is straight ahead or behind.
  turnTo(place: Vec | undefined): void {
    if (place && place.x !== this.at.x) this.face({ x: place.x, y: this.at.y });
  }

  perform(animation: string, seconds: number): void {
    this.gesture = animation;
    this.gestureLeft = seconds;
    if (!this.isWalking) this.clock = 0;
  }

  advance(seconds: number, backdrop: Backdrop): void {
    this.clock += seconds;
    if (!this.isWalking) this.gestureLeft = Math.max(0, this.gestureLeft - seconds);
    let stride = seconds * this.haste * this.speed(backdrop);
    for (let next = this.way[0]; next; next = this.way[0]) {
      const gap = distance(this.at, next);
      if (gap > 0) this.face(next);
      if (gap > stride) {
        const { x, y } = this.at;
        this.at = { x: x + ((next.x - x) * stride) / gap, y: y + ((next.y - y) * stride) / gap };
        return;
      }
      this.at = next;
      stride -= gap;
      this.way.shift();
    }
  }

  finish(): void {
    this.at = this.way.at(-1) ?? this.at;
    this.way = [];
    this.gestureLeft = 0;
  }

  wayLeft(): number {
    return this.way.reduce((sum, to, index) => sum + distance(this.way[index - 1] ?? this.at, to), 0);
  }

  private face(point: Vec): void {
    const [across, down] = [point.x - this.at.x, point.y - this.at.y];
    if (Math.abs(across) * 1.5 >= Math.abs(down)) {
      this.facing = across < 0 ? "left" : "right";
    } else {
      this.facing = down < 0 ? "up" : "down";
    }
  }

  private speed(backdrop: Backdrop): number {
    const own = this.person.speed || (usualSpeed * backdrop.screen[1]) / usualScreen[1];
    return own * clamp(scaleAt(backdrop, this.at.y), 0.3, 1.5);
  }
}
