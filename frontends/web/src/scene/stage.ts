import { batch, signal } from "@preact/signals";
import type { Client } from "../client/client";
import { soundOf } from "../media/sound";
import type { GameEvent, Id, Person, Point, View } from "../protocol/types";
import { Animator } from "./animator";
import { isAlike } from "./changes";
import type { Vec } from "./geometry";
import { type Hotspot, type Target, targetsIn } from "./hotspots";

export type { Hotspot, Target };

// An audience is whatever shows the stage just now, and so moves it on frame by frame.
export interface Audience {
  wake(): void;
  shake(strength: number): void;
  sideOf(place: Vec): number;
}

// The stage is a world's room as the player is shown it, a little behind the mirror. With nobody
// to see it, it is never behind, and so needs no clock.
export class Stage {
  readonly view = signal<View>({});
  readonly isLeaving = signal(false);
  readonly targets = signal<Target[]>([]);
  readonly hotspots = signal<ReadonlyMap<string, Hotspot>>(new Map());
  animator = new Animator();

  private readonly listeners = new Set<(events: GameEvent[]) => void>();
  private audience: Audience | null = null;
  private game = "";
  private isOver = false;

  constructor(readonly client: Client) {
    this.receive([]);
  }

  // The mirror must already include the update whose events these are.
  receive(events: GameEvent[]): void {
    const { title, view } = this.client.mirror.peek();
    // Another character's scene does not follow from the last.
    const game = JSON.stringify([title, view.self]);
    if (game !== this.game) {
      this.game = game;
      this.animator.settle();
      this.publish();
      this.animator = new Animator();
    }
    this.animator.receive(events, view);
    if (!this.audience) this.animator.settle();
    this.publish();
    this.audience?.wake();
  }

  // The listener gets the events of one update, once they are due. The result ends the listening.
  onEvents(listener: (events: GameEvent[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  lastSeen(id: Id | undefined): Person | undefined {
    return this.animator.lastSeen.get(id ?? "");
  }

  walkTo(to: Point): void {
    const { self, isLeaving } = this.animator;
    if (self && !isLeaving && !this.client.mirror.peek().standing.watching) {
      this.client.send({ verb: "go", to, short_by: Math.floor(self.wayLeft()) });
    }
  }

  // Ends every walk at once.
  settle(): void {
    this.animator.settle();
    this.publish();
    this.audience?.wake();
  }

  showTo(audience: Audience | null): void {
    this.audience = audience;
    if (!audience) this.animator.settle();
    this.publish();
  }

  advance(seconds: number, isSceneryReady: boolean): void {
    this.animator.advance(seconds, isSceneryReady);
    this.publish();
  }

  dispose(): void {
    this.isOver = true;
    this.listeners.clear();
    const sound = soundOf(this.client.assets);
    sound.playSong("");
    sound.playLoops([]);
    sound.speak([]);
  }

  private publish(): void {
    if (this.isOver) return;
    const { animator } = this;
    batch(() => {
      this.isLeaving.value = animator.isLeaving;
      if (animator.view === this.view.peek()) return;
      this.view.value = animator.view;
      const targets = targetsIn(animator.view);
      if (!isAlike(targets, this.targets.peek())) this.targets.value = targets;
    });
    // While the scene is black its pictures are being fetched, and a song would hold them up.
    if (animator.view.room && (!this.audience || animator.fade < 1)) {
      soundOf(this.client.assets).playSong(
        this.client.mirror.peek().view.story?.song ?? animator.backdrop.song ?? "",
      );
      soundOf(this.client.assets).playLoops(animator.backdrop.loops ?? []);
    }
    for (const events of animator.takeEvents()) {
      for (const event of events) this.perform(event);
      for (const listener of this.listeners) listener(events);
    }
  }

  private perform({ kind, cue, actor }: GameEvent): void {
    if (kind === "sound" && cue) {
      const source = this.animator.placeOf(actor);
      soundOf(this.client.assets).playSound(cue, source && this.audience?.sideOf(source));
    } else if (kind === "silence" && cue) {
      soundOf(this.client.assets).silence(cue);
    } else if (kind === "shake") {
      this.audience?.shake(cue === "hard" ? 18 : 8);
    }
  }
}
