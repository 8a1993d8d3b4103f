import { type Signal, signal } from "@preact/signals";
import type { GameEvent } from "../protocol/types";
import { kept } from "./kept";

export interface Entry {
  id: number;
  event: GameEvent;
  own?: boolean; // It repeats what the player typed or chose.
}

const mostEntries = 3000;
const spareEntries = 100; // Dropping the first line moves all the others, so lines go in batches.
const mostCharacters = 1_000_000;

// This is the transcript that the log shows, so that a sheet can read its new lines out.
export const shownTranscript = signal<Transcript | null>(null);

export function isTraffic({ kind, cue }: GameEvent): boolean {
  return kind === "arrived" || kind === "departed" || cue === "crowd";
}

function newest(entries: Entry[]): Entry[] {
  const most = entries.length > mostEntries + spareEntries ? mostEntries : entries.length;
  let first = entries.length - 1;
  let size = 0;
  for (; first > 0 && entries.length - first < most; first--) {
    size += entries[first]?.event.text?.length ?? 0;
    if (size > mostCharacters) break;
  }
  return entries.slice(first);
}

// A transcript is all that the player has been told in this tab.
export class Transcript {
  readonly entries: Signal<Entry[]>;

  // The log does not scroll past the entry with this id by itself. Each new hold brings it back from
  // wherever the player has scrolled to.
  readonly hold = signal<{ id?: number }>({});

  readonly hasMore = signal(false); // Lines wait below what the log shows.
  nextId: number;
  private firstUnread: number;

  constructor(key: string) {
    this.entries = kept<Entry[]>("sessionStorage", `log.${key}`, []);
    this.nextId = (this.entries.peek().at(-1)?.id ?? 0) + 1;
    this.firstUnread = this.nextId;
  }

  add(events: readonly GameEvent[], own = false): void {
    const first = this.nextId;
    const added = events
      .filter((event) => event.text || event.spans?.length)
      .map(({ menu: _menu, options: _options, ...event }, index) => ({ id: first + index, event, own }));
    this.nextId += added.length;
    if (added.length > 0) this.entries.value = newest([...this.entries.peek(), ...added]);
  }

  // Takes out the entries that a redrawn screen has outdated.
  remove(isOutdated: (entry: Entry) => boolean): void {
    this.entries.value = this.entries.peek().filter((entry) => !isOutdated(entry));
  }

  // Keeps whatever comes next on screen until the player reads on.
  holdNext(): void {
    this.hold.value = { id: this.nextId };
  }

  // Gives the id of an unread entry that only comings and goings follow. They must not push it away.
  lastBeforeTraffic(): number | undefined {
    const entries = this.entries.peek();
    let index = entries.length - 1;
    while (isTraffic(entries[index]?.event ?? { kind: "narration" })) index--;
    const id = entries[index]?.id ?? 0;
    return index < entries.length - 1 && id >= this.firstUnread ? id : undefined;
  }

  release(): void {
    this.firstUnread = this.nextId;
    this.hold.value = {};
  }
}
