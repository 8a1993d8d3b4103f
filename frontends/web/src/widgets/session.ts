import { type Signal, signal } from "@preact/signals";
import type { Client } from "../client/client";
import { isTyped } from "../language/words";
import type { Input } from "../protocol/types";
import { kept } from "./kept";
import { Transcript } from "./transcript";

// A screen sets a prompt to change how the Command field behaves.
export interface Prompt {
  placeholder?: string;

  // These two return true if they have dealt with it. The second gets text as it is typed, since a
  // phone's keyboard names no keys.
  onKey?(event: KeyboardEvent): boolean;
  onText?(text: string, isComposing: boolean): boolean;
}

export const longestEcho = 4000; // A huge paste must not push all else out of the log.

export function isTalk(input: Input): boolean {
  if (typeof input !== "string") return input.verb === "whisper";
  return (input.startsWith("@") && isTyped("everyone", input.slice(1))) || isTyped("say", input);
}

// A session is what the screens of one game share, and it outlives each of them.
export class Session {
  readonly transcript: Transcript;
  readonly draft: Signal<string>;
  readonly history: Signal<string[]>;
  readonly isSaying: Signal<boolean>;
  readonly prompt = signal<Prompt | null>(null);
  private readonly listeners = new Set<(input: Input) => void>();

  constructor(
    readonly client: Client,
    readonly key: string,
  ) {
    this.transcript = new Transcript(key);
    this.draft = kept("sessionStorage", `draft.${key}`, "");
    this.isSaying = kept("sessionStorage", `saying.${key}`, false);
    this.history = kept<string[]>("sessionStorage", `history.${key}`, []);
  }

  // Sends what the player typed or chose. The log shows the echo, and keeps the answer on screen.
  send(input: Input, echo?: string): void {
    this.begin(input, echo);
    this.client.send(input);
  }

  // Does all that goes with sending, for a caller who gives the input to the client itself.
  begin(input: Input, echo?: string): void {
    // Whoever talks or watches wants the newest lines.
    if (isTalk(input) || this.client.mirror.peek().standing.spectator) this.transcript.release();
    else this.transcript.holdNext();
    if (echo) this.transcript.add([{ kind: "typed", text: `> ${echo.slice(0, longestEcho)}` }], true);
    for (const listener of this.listeners) listener(input);
  }

  // The result ends the listening.
  onSend(listener: (input: Input) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  // Puts the cursor in the Command field, after that text if the field is empty.
  beginLine(text = ""): void {
    this.draft.value ||= text;
    document.getElementById("command")?.focus();
  }
}
