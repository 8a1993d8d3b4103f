import { signal } from "@preact/signals";
import type { GameEvent, Update } from "../protocol/types";
import { Stage } from "../scene/stage";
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

  private readonly opening = new WeakSet<GameEvent>();
  private isWelcomed = true;
  private readonly endings: (() => void)[];

  constructor(readonly session: Session) {
    this.stage = new Stage(session.client);
    this.picker = new VerbPicker(session);
    this.dialogue = new Dialogue(session.key);
    this.endings = [
      this.stage.onEvents((events) => this.present(events)),
      session.onSend((input) => {
        this.picker.letGo();
        this.captions.remove();
        // A player may ask their friends what to answer.
        if (!(isTalk(input) && this.dialogue.isAsking)) this.dialogue.answer();
      }),
    ];
  }

  receive({ events = [], welcome, view }: Update): void {
    const { transcript, client } = this.session;
    const { standing } = client.mirror.peek();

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
    transcript.add(events.slice(start));
    this.stage.receive(events);
  }

  dispose(): void {
    for (const end of this.endings) end();
    this.dialogue.close();
    this.stage.dispose();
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
