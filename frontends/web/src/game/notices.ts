import type { Signal } from "@preact/signals";
import type { Mirror } from "../client/client";
import type { GameEvent, Id, Input, Option } from "../protocol/types";
import { kept } from "../widgets/kept";

export interface Notice {
  text: string;
  kind: "whisper" | "offer" | "question" | "news";
  from?: { id?: Id; name?: string };
  options?: Option[];
  party?: string; // It is true only while the player is in this party.
}

const mostNotices = 40;
const longestWhispers = 4000;
const lastingCues = new Set(["hint", "announcement"]);

// A spectator's view has the id of the actor whom they watch.
function isOwn({ actor, name }: GameEvent, { view, standing }: Mirror): boolean {
  if (actor && !standing.spectator) return actor === view.self;
  return (name ?? view.people?.find(({ id }) => id === actor)?.name) === standing.name;
}

function noticeOf(event: GameEvent, mirror: Mirror): Notice | null {
  const { view, standing } = mirror;
  const { kind, text = "", actor, options } = event;
  const from = { id: actor, name: event.name ?? view.people?.find(({ id }) => id === actor)?.name };
  if (kind === "whispered") return isOwn(event, mirror) ? null : { kind: "whisper", text, from };
  if (options?.length && (kind === "notice" || event.cue === "offer")) {
    return event.cue === "offer"
      ? { kind: "offer", text: event.words ?? text, from, options }
      : { kind: "question", text: event.words ?? text, options };
  }
  if (kind !== "notice" || !lastingCues.has(event.cue ?? "")) return null;
  // Only a moderator's own announcement has words. The server's says which group the player is in.
  return { kind: "news", text, party: event.cue === "hint" || !event.words ? standing.party : undefined };
}

function lineOf(input: Input): string {
  const line = typeof input === "string" ? input : `${input.verb} ${input.text ?? ""}`;
  return line.trim().toLowerCase().replace(/^@/, "");
}

// A notice can be answered by typing, or by another button. The server says when an offer is over.
function answers(input: Input, { kind, from, options = [] }: Notice): boolean {
  const line = lineOf(input);
  if (kind !== "whisper")
    return kind === "question" && options.some(({ command }) => line === lineOf(command));
  if (typeof input !== "string") return input.verb === "whisper" && input.target === from?.id;
  return line.startsWith(`${from?.name?.toLowerCase()} `);
}

// A line in any language may have answered it, which shows only in what has come of that.
function isSettled(
  { kind, from, options = [] }: Notice,
  events: readonly GameEvent[],
  mirror: Mirror,
): boolean {
  if (kind === "whisper") {
    return events.some(
      (event) => event.kind === "whispered" && from?.id && event.target === from.id && isOwn(event, mirror),
    );
  }
  const { party, spectator } = mirror.standing;
  const isDone = ({ command: { verb, text = "" } }: Option) =>
    verb === "@party" && (text === `join ${party}` || (/^sit\b/.test(text) && !spectator));
  return kind === "question" && options.some(isDone);
}

// Notices are what is meant for this player, and stays on screen until it is read or answered.
export class Notices {
  readonly all: Signal<Notice[]>;

  constructor(key: string) {
    this.all = kept<Notice[]>("sessionStorage", `notices.${key}`, []);
  }

  receive(events: readonly GameEvent[], mirror: Mirror): void {
    for (const notice of this.all.peek()) {
      const hasLeft = notice.party && notice.party !== mirror.standing.party;
      if (hasLeft || isSettled(notice, events, mirror)) this.dismiss(notice);
    }
    for (const event of events) {
      const notice = noticeOf(event, mirror);
      if (notice) this.add(notice);
      if (event.cue === "offer_over") {
        this.all.value = this.all
          .peek()
          .filter(({ kind, from }) => kind !== "offer" || from?.id !== event.actor);
      }
    }
  }

  hear(input: Input): void {
    for (const notice of this.all.peek()) if (answers(input, notice)) this.dismiss(notice);
  }

  dismiss(notice: Notice): void {
    this.all.value = this.all.peek().filter((other) => other !== notice);
  }

  // One player's whispers share a card, and a new offer replaces their last, so nobody can flood it.
  private add(notice: Notice): void {
    const earlier = this.all
      .peek()
      .find(
        ({ kind, from, text }) =>
          kind === notice.kind && (from?.name ? from.name === notice.from?.name : text === notice.text),
      );
    const isContinued = earlier?.kind === "whisper" && earlier.text.length < longestWhispers;
    const text = isContinued ? `${earlier.text}\n${notice.text}` : notice.text;
    const all = [{ ...notice, text }, ...this.all.peek().filter((other) => other !== earlier)];
    // Whispers come last, so that they push no hint or question out of sight.
    const isWhisper = ({ kind }: Notice) => Number(kind === "whisper");
    this.all.value = all.sort((one, other) => isWhisper(one) - isWhisper(other)).slice(0, mostNotices);
  }
}
