import { type Signal, signal } from "@preact/signals";
import { isTyped, t } from "../language/words";
import { soundOf } from "../media/sound";
import type { GameEvent, Id, Update } from "../protocol/types";
import { Stage } from "../scene/stage";
import { kept } from "../widgets/kept";
import { isTalk, type Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { isTraffic } from "../widgets/transcript";
import { Dialogue } from "./dialogue";
import { OverlayState } from "./overlay";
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
  readonly overlay: OverlayState;
  readonly bubbles = new Remarks(8);
  readonly captions = new Remarks(3);

  // This is the key of the hotspot whose button has the focus or the pointer.
  readonly pointedAt = signal<string | undefined>(undefined);
  readonly reveals = signal(false);
  readonly carried: Signal<Id[]>; // These are in the order of getting them, the newest first.

  private readonly opening = new WeakSet<GameEvent>();
  private readonly outsidePages = new WeakSet<GameEvent>(); // The overlay shows these.
  private wasTapped = false;
  private isSkipping = false;
  private wasHeld = false;
  private closeUpOf: Id | undefined;
  private asked: string | undefined;
  private isWelcomed = true;
  private readonly endings: (() => void)[];

  constructor(readonly session: Session) {
    this.stage = new Stage(session.client);
    this.picker = new VerbPicker(session);
    this.dialogue = new Dialogue(session.key);
    this.overlay = new OverlayState(session.client, this.stage);
    this.carried = kept<Id[]>("sessionStorage", `carried.${session.key}`, []);
    this.endings = [
      this.stage.onEvents((events) => this.present(events)),
      session.onSend((input) => {
        this.wasTapped = typeof input !== "string";
        this.isSkipping ||=
          this.wasHeld && (typeof input === "string" ? isTyped("skip", input) : input.verb === "skip");
        this.picker.letGo();
        this.captions.remove();
        // A player may ask their friends what to answer.
        if (!(isTalk(input) && this.dialogue.isAsking)) this.dialogue.answer();
      }),
    ];
  }

  receive(update: Update): void {
    const { events = [], welcome, view, inventory } = update;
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
    this.overlay.receive(update);
    this.act(events);
  }

  skip(): void {
    const { skip, skipping } = this.overlay.cutscene.peek() ?? {};
    if (skip && !skipping) this.session.send(skip, t("page.cutscene.skip"));
  }

  // Leaves whatever is on top.
  escape(): void {
    const { question, closeUp, cutscene, isWatching } = this.overlay;
    if (this.picker.letGo()) return;
    const cancel = question.peek()?.cancel;
    const close = closeUp.peek()?.close;
    if (this.dialogue.pages.peek().length > 0 || isWatching.peek()) this.dialogue.close();
    else if (cancel) this.session.send(cancel, t("page.cancel"));
    else if (cutscene.peek()) this.skip();
    else if (close) this.session.send(close, t("page.close_up.step_back"));
  }

  dispose(): void {
    for (const end of this.endings) end();
    this.dialogue.close();
    this.stage.dispose();
  }

  private act(events: GameEvent[]): void {
    const { question, close_up, cutscene } = this.session.client.mirror.peek().view.overlay ?? {};
    const isSkipped = this.isSkipping && !cutscene;
    const isNew = (cutscene && !this.wasHeld) || (close_up && close_up.thing !== this.closeUpOf);
    if (isNew || (question?.entry && question.text !== this.asked)) this.picker.letGo();
    if (events.some(({ kind }) => kind === "picture")) this.bubbles.remove();
    // A cut-scene's lines do not wait to be scrolled to.
    if (cutscene && events.some(({ text }) => text)) this.session.transcript.release();
    this.wasHeld = Boolean(cutscene);
    this.isSkipping &&= this.wasHeld;
    this.closeUpOf = close_up?.thing;
    this.asked = question?.text;
    for (const event of events) {
      // An event with this cue only says in words what the overlay shows.
      if (event.cue === "overlay" || (cutscene && event.kind === "picture")) this.outsidePages.add(event);
    }
    this.stage.receive(events);
    if (!isSkipped) return;
    this.stage.settle();
    this.bubbles.remove();
    soundOf(this.session.client.assets).speak([]);
  }

  private noteCarried(): void {
    const ids = this.session.client.mirror.peek().view.inventory?.map(({ id }) => id) ?? [];
    const known = this.carried.peek().filter((id) => ids.includes(id));
    this.carried.value = [...ids.filter((id) => !known.includes(id)), ...known];
  }

  private present(events: GameEvent[]): void {
    const pages = pagesFor(
      events.filter((event) => !this.outsidePages.has(event)),
      {
        self: this.stage.view.peek().self,
        isWatching: Boolean(this.session.client.mirror.peek().standing.spectator),
        isNew: events.some((event) => this.opening.has(event)),
        isTextOnly: settings.textOnly.peek(),
        person: (id) => this.stage.lastSeen(id),
      },
    );
    if (events.some(({ kind }) => kind === "room")) this.bubbles.remove();
    // What the player has said aloud may have been taken for their answer.
    const { self } = this.stage.view.peek();
    const hasAnswered = events.some(({ kind, aside, actor }) => kind === "said" && aside && actor === self);
    if (hasAnswered && this.dialogue.isAsking) this.dialogue.close();
    this.dialogue.add(pages);
    if (pages.some(({ text }) => text)) return;
    for (const event of events) if (event.cue !== "overlay") this.remark(event);
    const voices = events.flatMap(({ voice }) => voice ?? []);
    if (voices.length > 0) soundOf(this.session.client.assets).speak(voices);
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
