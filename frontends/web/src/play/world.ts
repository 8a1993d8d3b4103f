import { type Signal, signal } from "@preact/signals";
import type { GameEvent, Id, Update } from "../protocol/types";
import { Stage } from "../scene/stage";
import { kept } from "../widgets/kept";
import { isTalk, type Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { isTraffic } from "../widgets/transcript";
import { Dialogue } from "./dialogue";
import { pagesFor } from "./pages";
import { Remarks } from "./remarks";
import { VerbPicker } from "./verb_picker";

const uncaptioned = new Set(["room", "options", "choices", "notice", "whispered", "typed"]);

// A world holds the state of the screen on which a world is played. The log and the buttons are
// always up to date. Bubbles, captions and dialogues wait for the figures to get there.
export class World {
  readonly stage: Stage;
  readonly picker: VerbPicker;
  readonly dialogue: Dialogue;
  readonly bubbles = new Remarks(8);
  readonly captions = new Remarks(3);

  // This is the key of the hotspot whose button has the focus or the pointer.
  readonly pointedAt = signal<string | undefined>(undefined);
  readonly reveals = signal(false);
  readonly carried: Signal<Id[]>; // These are in the order of getting them, the newest first.

  private readonly opening = new WeakSet<GameEvent>();
  private wasTapped = false;
  private isWelcomed = true;
  private readonly endings: (() => void)[];

  constructor(readonly session: Session) {
    this.stage = new Stage(session.client);
    this.picker = new VerbPicker(session);
    this.dialogue = new Dialogue(session.key);
    this.carried = kept<Id[]>("sessionStorage", `carried.${session.key}`, []);
    this.endings = [
      this.stage.onEvents((events) => this.present(events)),
      session.onSend((input) => {
        this.wasTapped = typeof input !== "string";
        this.picker.letGo();
        this.captions.remove();
        // A player may ask their friends what to answer.
        if (!(isTalk(input) && this.dialogue.isAsking)) this.dialogue.answer();
      }),
    ];
  }

  receive({ events = [], welcome, view, inventory }: Update): void {
    const { transcript, client } = this.session;
    const { standing } = client.mirror.peek();
    if (view || inventory) this.noteCarried();

    // The opening text comes with the first view after a welcome.
    this.isWelcomed ||= welcome !== undefined;
    const room = events.map(({ kind }) => kind).lastIndexOf("room");
    const isOpening = this.isWelcomed && room >= 0;
    this.isWelcomed &&= !view;
    if (isOpening) for (const event of events) this.opening.add(event);

    // The log begins at the room if the dialogue box has the introduction, or the rest was only the way there.
    const isJourney = events.findIndex(({ kind }) => kind === "room") < room;
    const start = isJourney || (isOpening && !settings.textOnly.peek()) ? room : 0;
    transcript.add(events.slice(0, start));
    if (isOpening || isJourney) transcript.holdNext();
    if (view && standing.spectator) transcript.release();
    // Whoever has tapped gets a list as buttons, and does not need the lines to type as well.
    const isButtons = ({ kind, options }: GameEvent) =>
      this.wasTapped && !standing.spectator && kind === "options" && options?.[0]?.command.verb[0] !== "@";
    transcript.add(
      events
        .slice(start)
        .map((event) =>
          event.cue && event.options && isButtons(event) ? { ...event, text: event.cue } : event,
        ),
    );
    this.stage.receive(events);
  }

  dispose(): void {
    for (const end of this.endings) end();
    this.dialogue.close();
    this.stage.dispose();
  }

  private noteCarried(): void {
    const ids = this.session.client.mirror.peek().view.inventory?.map(({ id }) => id) ?? [];
    const known = this.carried.peek().filter((id) => ids.includes(id));
    this.carried.value = [...ids.filter((id) => !known.includes(id)), ...known];
  }

  private present(events: GameEvent[]): void {
    const pages = pagesFor(events, {
      self: this.stage.view.peek().self,
      isWatching: Boolean(this.session.client.mirror.peek().standing.spectator),
      isNew: events.some((event) => this.opening.has(event)),
      isTextOnly: settings.textOnly.peek(),
      person: (id) => this.stage.lastSeen(id),
    });
    if (events.some(({ kind }) => kind === "room")) this.bubbles.remove();
    this.dialogue.add(pages);
    if (!pages.some(({ text }) => text)) for (const event of events) this.remark(event);
  }

  private remark(event: GameEvent): void {
    const { kind, text, words, actor } = event;
    const speaker = actor ? this.stage.view.peek().people?.find(({ id }) => id === actor) : undefined;
    if (speaker && words && (kind === "said" || kind === "thought" || kind === "whispered")) {
      this.bubbles.add({ kind, speaker, text: words });
    } else if (text && !uncaptioned.has(kind) && !isTraffic(event) && !event.options) {
      this.captions.add({ kind, text });
    }
  }
}
