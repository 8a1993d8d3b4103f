import { type Signal, signal } from "@preact/signals";
import { soundOf } from "../media/sound";
import type { GameEvent, Option } from "../protocol/types";
import type { Session } from "../widgets/session";
import type { Transcript } from "../widgets/transcript";

const ballots = new WeakMap<Session, Signal<Option[]>>();

// These are the lines that a party is voting on.
export function proposalsOf(session: Session): Signal<Option[]> {
  const proposals = ballots.get(session) ?? signal<Option[]>([]);
  ballots.set(session, proposals);
  return proposals;
}

// The page has its own keys and pictures, and so needs no words about them.
function isForPlainClients({ cue, spans }: GameEvent): boolean {
  return cue === "keys" || (spans?.length === 1 && spans[0]?.stand_in === true);
}

function isProse({ kind }: GameEvent): boolean {
  return kind === "narration" || kind === "picture";
}

// A menu that is drawn again keeps its entry, so a screen reader hears only the rows that changed.
function showPage(transcript: Transcript, event: GameEvent): void {
  const entries = transcript.entries.peek();
  const last = entries.filter((entry) => isProse(entry.event)).at(-1);
  if (last?.event.cue !== "page") {
    transcript.add([event]);
  } else if (last === entries.at(-1)) {
    transcript.entries.value = [...entries.slice(0, -1), { ...last, event }];
    transcript.hold.value = { id: last.id };
  } else {
    transcript.remove((entry) => entry === last);
    transcript.add([event]);
  }
}

export function receiveStory(session: Session, events: readonly GameEvent[]): void {
  const { transcript, client } = session;

  // What a timer or another member brings about is shown from its beginning too.
  if (events.some(isProse) && !transcript.hasMore.peek() && !transcript.entries.peek().at(-1)?.own) {
    transcript.holdNext();
  }
  for (const event of events) {
    if (event.kind === "sound" && event.cue) void soundOf(client.assets).playSound(event.cue);
    if (event.kind === "typed") proposalsOf(session).value = event.options ?? [];
    if (event.cue === "page") showPage(transcript, event);
    else if (event.kind === "narration") transcript.add([{ spans: [], ...event }]);
    else if (!isForPlainClients(event)) transcript.add([event]);
  }
}
