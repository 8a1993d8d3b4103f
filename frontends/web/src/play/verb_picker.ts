import { signal } from "@preact/signals";
import { t } from "../language/words";
import type { Id, MenuItem, Point, Room } from "../protocol/types";
import type { Session } from "../widgets/session";
import { going, lookingOut } from "./exits";

// A subject is a thing or a person, which has an id, or an exit, which has a direction.
export interface Subject {
  name?: string;
  id?: Id;
  direction?: string;
}

export interface Menu {
  subject: Subject;
  items: MenuItem[];
  near: Point;
}

const patienceForAClick = 250;

// A verb picker turns taps into commands. Only the server knows which verbs apply.
export class VerbPicker {
  readonly menu = signal<Menu | null>(null);

  // This item waits for its second thing.
  readonly held = signal<MenuItem | null>(null);
  private taps = 0;

  constructor(private readonly session: Session) {}

  touch(subject: Subject, near: Point): void {
    const held = this.held.peek();
    this.letGo();
    if (!subject.id) {
      this.session.send({ verb: "go", direction: subject.direction }, going(this.room, subject.direction));
    } else if (!held?.command) {
      void this.askAbout(subject, near);
    } else if (held.command.thing !== subject.id) {
      this.session.send({ ...held.command, target: subject.id }, `${held.prompt} ${subject.name}`);
    }
  }

  inspect({ id, name, direction }: Subject): void {
    if (this.letGo()) return;
    if (id) this.session.send({ verb: "examine", thing: id }, t("page.tray.look_at", { thing: name }));
    else this.session.send({ verb: "look", direction }, lookingOut(this.room, direction));
  }

  // Returns whether there was anything to let go of.
  letGo(): boolean {
    const hadAny = this.menu.peek() !== null || this.held.peek() !== null;
    this.taps++;
    this.menu.value = null;
    this.held.value = null;
    return hadAny;
  }

  private get room(): Room | undefined {
    return this.session.client.mirror.peek().view.room;
  }

  private async askAbout(subject: Subject, near: Point): Promise<void> {
    const tap = this.taps;
    const draft = this.session.draft.peek();
    const { events = [] } = await this.session.client.ask({ verb: "actions", thing: subject.id });

    // The player may have gone on to something else.
    if (tap !== this.taps || draft !== this.session.draft.peek()) return;
    const menu = events.find((event) => event.menu?.length)?.menu;
    if (!menu) {
      this.session.transcript.holdNext();
      this.session.transcript.add(events);
      return;
    }

    // A click may be what opened the close-up, so asking for its thing's verbs is no further click.
    const shown = this.session.client.mirror.peek().view.overlay?.close_up?.thing;
    const clicks = menu.filter((item) => item.default && subject.id !== shown);
    for (const { command } of clicks) if (command) this.session.send(command, subject.name);
    const items = menu.filter((item) => !item.default);
    if (items.length === 0) return;

    // If the click brings up a close-up, a question or a cut-scene, the menu would only cover that.
    const click = this.taps;
    if (clicks.length > 0) await this.nextAnswer();
    if (click === this.taps) this.menu.value = { subject, items, near };
  }

  private nextAnswer(): Promise<void> {
    return new Promise((resolve) => {
      const end = () => {
        stopListening();
        resolve();
      };
      const stopListening = this.session.client.onUpdate(({ done }) => done && end());
      setTimeout(end, patienceForAClick);
    });
  }
}
