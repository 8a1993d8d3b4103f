import type { Backdrop, GameEvent, Id, Person, View } from "../protocol/types";
import { caughtUp, changedIds } from "./changes";
import { bareBackdrop, clamp, type Vec, vecOf } from "./geometry";
import { gestureSeconds } from "./motion";
import { Sprite } from "./sprite";

const fadeSeconds = 0.2;
const patienceForScenery = 1;
const reachSeconds = 0.33;
const animationSeconds = 1.5;
const secondsALetter = 0.04;
const handlings = ["took", "dropped", "gave", "acted"];

interface Step {
  events: GameEvent[];
  view: View;
}

// These events and changes wait for one walker to arrive.
interface HeldBack {
  events: GameEvent[];
  ids: Id[];
}

// Acts out over time what the server has settled already, and draws nothing. What somebody does
// shows once they have walked over to do it. When all is still, its view is the mirror's.
export class Animator {
  view: View = {};
  readonly sprites = new Map<Id, Sprite>();
  // It remembers people who have left, for what they said on the way out.
  readonly lastSeen = new Map<Id, Person>();
  // Things make these motions just now, and have done for so many seconds.
  readonly gestures = new Map<Id, { kind: string; seconds: number }>();
  fade = 1; // It is 1 when the scene is black.
  isCalm = false; // Walks are then short, and nothing fades.

  private latest: View = {};
  private readonly heldBack = new Map<Id, HeldBack>();
  private afterExit: Step[] = []; // Updates wait here while the player leaves the room.
  private due: GameEvent[][] = [];
  private patience = patienceForScenery;

  get backdrop(): Backdrop {
    return this.view.room?.backdrop ?? bareBackdrop;
  }

  get self(): Sprite | undefined {
    return this.sprites.get(this.selfId);
  }

  get isLeaving(): boolean {
    return this.afterExit.length > 0;
  }

  // Gestures do not count, since they need only a few frames a second.
  get isMoving(): boolean {
    return this.fade > 0 || this.isLeaving || [...this.sprites.values()].some((sprite) => sprite.isWalking);
  }

  // The view is the one after the events.
  receive(events: GameEvent[], view: View): void {
    if (!this.isLeaving && view.room?.id === this.latest.room?.id) {
      this.actOut({ events, view });
    } else if (this.isLeaving) {
      this.afterExit.push({ events, view });
    } else {
      this.release(this.selfId);
      const walk = events.find((event) => this.isWalkHere(event) && event.actor === this.selfId);
      if (walk) this.walk(walk);
      this.afterExit.push({ events: events.filter((event) => event !== walk), view });
      if (!this.latest.room) this.changeRoom();
    }
  }

  // A new room waits a while for its scenery before it fades in.
  advance(seconds: number, isSceneryReady: boolean): void {
    const isHurried = this.afterExit[0]?.view.room?.id !== this.afterExit.at(-1)?.view.room?.id;
    for (const [id, sprite] of [...this.sprites]) {
      const pace = this.fade === 1 ? 0 : isHurried && id === this.selfId ? 4 : 1;
      sprite.advance(seconds * pace, this.backdrop);
      if (!sprite.isWalking) {
        this.turnToWork(sprite);
        this.release(id);
      }
    }
    this.releaseAbsent();
    for (const [id, gesture] of this.gestures) {
      gesture.seconds += seconds;
      if (gesture.seconds >= gestureSeconds) this.gestures.delete(id);
    }
    this.patience -= seconds;
    const step = this.isCalm ? 1 : seconds / fadeSeconds;
    if (this.isLeaving) {
      if (!this.self?.isWalking || this.fade > 0) this.fade += step;
    } else if (this.fade < 1 || this.patience <= 0 || isSceneryReady) {
      this.fade -= step;
    }
    this.fade = clamp(this.fade, 0, 1);
    if (this.isLeaving && this.fade === 1) this.changeRoom();
  }

  // Ends every walk at once, for when nobody is looking.
  settle(): void {
    if (this.isLeaving) this.changeRoom();
    this.releaseAll();
    for (const sprite of this.sprites.values()) sprite.finish();
    this.gestures.clear();
    this.catchUp();
  }

  // Gives the events that are now due to be shown, grouped as they came.
  takeEvents(): GameEvent[][] {
    return this.due.splice(0);
  }

  placeOf(id: Id | undefined): Vec | undefined {
    const thing = this.view.things?.find((any) => any.id === id);
    return this.sprites.get(id ?? "")?.at ?? (thing && vecOf(thing.at));
  }

  private get selfId(): Id {
    return this.view.self ?? "";
  }

  // Rooms that the player has passed through meanwhile are skipped, but their events are not.
  private changeRoom(): void {
    for (const step of this.afterExit.splice(0)) {
      if (step.view.room?.id === this.latest.room?.id) {
        this.actOut(step);
        this.release(this.selfId);
      } else {
        this.releaseAll();
        this.sprites.clear();
        this.latest = step.view;
        this.catchUp();
        this.present(step.events);
      }
    }
    this.fade = 1;
    this.patience = patienceForScenery;
  }

  private isWalkHere(event: GameEvent): boolean {
    return (
      event.kind === "walked" && event.target === this.view.room?.id && this.sprites.has(event.actor ?? "")
    );
  }

  private walk(event: GameEvent): void {
    this.sprites.get(event.actor ?? "")?.walk(event.path ?? [], this.backdrop, this.isCalm);
  }

  private actOut({ events, view }: Step): void {
    for (const event of events) this.release(event.actor ?? this.selfId);
    const before = this.latest;
    this.latest = view;
    const walker = events.find((event) => this.isWalkHere(event))?.actor;
    if (walker === undefined) {
      this.catchUp();
      this.present(events);
      return;
    }
    const walks = events.filter((event) => this.isWalkHere(event) && event.actor === walker);
    for (const walk of walks) this.walk(walk);
    this.heldBack.set(walker, {
      events: events.filter((event) => !walks.includes(event)),
      ids: changedIds(before, view),
    });
    this.catchUp();
  }

  private release(walker: Id): void {
    const events = this.heldBack.get(walker)?.events;
    if (!events) return;
    this.heldBack.delete(walker);
    // The doer turns to a thing before it goes from the room.
    for (const event of events) this.gesture(event);
    this.catchUp();
    this.present(events);
  }

  private releaseAll(): void {
    for (const walker of [...this.heldBack.keys()]) this.release(walker);
  }

  // Somebody who vanishes in the middle of a walk never arrives.
  private releaseAbsent(): void {
    for (const walker of [...this.heldBack.keys()]) {
      if (!this.sprites.has(walker)) this.release(walker);
    }
  }

  private present(events: GameEvent[]): void {
    for (const event of events) {
      if (this.isWalkHere(event)) this.walk(event);
      else this.gesture(event);
    }
    const shown = events.filter((event) => event.kind !== "walked");
    if (shown.length > 0) this.due.push(shown);
  }

  private gesture(event: GameEvent): void {
    const doer = this.sprites.get(event.actor ?? "");
    if (!doer && event.kind === "animated" && event.actor && !this.isCalm) {
      this.gestures.set(event.actor, { kind: event.cue ?? "", seconds: 0 });
    }
    if (!doer || event.kind === "walked") return;
    doer.turnTo(this.placeOf(event.aside ? this.selfId : (event.target ?? event.thing)));
    if (event.kind === "animated") {
      doer.perform(event.cue ?? "", animationSeconds);
    } else if (event.kind === "said" || event.kind === "whispered") {
      doer.perform("talk", Math.min(0.5 + (event.words?.length ?? 0) * secondsALetter, 3));
      if (event.aside) this.self?.turnTo(doer.at);
    } else if (handlings.includes(event.kind) && !this.sprites.has(event.thing ?? "")) {
      doer.perform("reach", reachSeconds);
    }
  }

  private turnToWork(sprite: Sprite): void {
    const { busy } = sprite.person;
    if (busy && sprite.gestureLeft === 0) sprite.turnTo(this.placeOf(busy.with ?? busy.at));
  }

  private catchUp(): void {
    const held = new Set([...this.heldBack.values()].flatMap(({ ids }) => ids));
    const { inventory, overlay } = this.heldBack.has(this.latest.self ?? "") ? this.view : this.latest;
    this.view = { ...caughtUp(this.view, this.latest, held), inventory, overlay };
    const people = this.view.people ?? [];
    const here = new Set(people.map(({ id }) => id));
    for (const id of this.sprites.keys()) {
      if (!here.has(id)) this.sprites.delete(id);
    }
    for (const person of people) {
      const sprite = this.sprites.get(person.id) ?? new Sprite(person);
      if (person.facing && person.facing !== sprite.person.facing) sprite.facing = person.facing;
      if (!sprite.isWalking && !held.has(person.id)) sprite.at = vecOf(person.at);
      sprite.person = person;
      this.sprites.set(person.id, sprite);
      this.lastSeen.set(person.id, person);
    }
  }
}
