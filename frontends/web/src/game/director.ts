import { effect, signal } from "@preact/signals";
import type { Client } from "../client/client";
import { volumes } from "../media/sound";
import { onWarning } from "../media/warnings";
import { World } from "../play/world";
import type { Update } from "../protocol/types";
import { receiveStory } from "../story/story_screen";
import { downloadDocument } from "../widgets/download";
import { Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { CatchUp } from "./catch_up";
import { Notices } from "./notices";

export type Screen = "world" | "story" | "lobby";

export function screenOf(client: Client): Screen {
  const { standing, view } = client.mirror.value;
  return standing.lobby ? "lobby" : view.story ? "story" : "world";
}

// The director gives each update to the screen that it is for, even before that screen is drawn.
export class Director {
  readonly session: Session;
  readonly notices: Notices;
  readonly world = signal<World | null>(null);
  readonly isBanned = signal(false);

  constructor(private readonly client: Client) {
    this.session = new Session(client, client.identity);
    this.notices = new Notices(this.session.key);
  }

  // The result ends it.
  start(): () => void {
    const { client, session, notices } = this;
    this.setStage();
    const catchUp = new CatchUp(session);
    const endings = [
      client.onUpdate((update) => this.receive(update)),
      client.onUpdate((update) => catchUp.receive(update)),
      client.status.subscribe((status) => status === "reconnecting" && catchUp.noteBreak()),
      session.onSend((input) => notices.hear(input)),
      onWarning((text) => session.transcript.add([{ kind: "refusal", text }])),
      effect(() => {
        volumes.music.value = settings.music.value / 100;
        volumes.sounds.value = settings.sounds.value / 100;
      }),
    ];
    return () => {
      for (const end of endings) end();
      this.world.peek()?.dispose();
    };
  }

  private setStage(): World | null {
    if (screenOf(this.client) === "world") {
      this.world.value ??= new World(this.session);
    } else {
      this.world.peek()?.dispose();
      this.world.value = null;
    }
    return this.world.peek();
  }

  private receive(update: Update): void {
    // Only the tab that asked for a file saves it.
    const events = (update.events ?? []).flatMap((event) =>
      event.kind !== "document" ? event : update.done ? downloadDocument(event) : [],
    );
    if (update.bye) this.isBanned.value = events.some(({ cue }) => cue === "banned");
    const world = this.setStage();
    this.notices.receive(events, this.client.mirror.peek());
    if (world) world.receive({ ...update, events });
    else if (screenOf(this.client) === "story") receiveStory(this.session, events);
    else this.session.transcript.add(events);
  }
}
