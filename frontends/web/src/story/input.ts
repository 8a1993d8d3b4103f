import type { Client, Mirror } from "../client/client";
import { turnPage } from "../widgets/log";
import type { Prompt, Session } from "../widgets/session";

const keyNames: Record<string, string> = {
  " ": "space",
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
};

// A key that is held repeats faster than answers come.
const mostWaiting = 16;

// Letters that come closer together than this are pasted or dictated, and make a line.
const millisecondsOfABurst = 50;

// A dead key shows one of these until its letter follows.
const loneAccent = /^[\p{Sk}\p{Lm}~'"]$/u;

// A press on a control that has this leaves the focus in the Command field, and a phone's keyboard up.
export function keepFocus(event: Event): void {
  event.preventDefault();
}

// Makes a line that reaches the story as it is.
export function forStory(text: string): string {
  return text.startsWith("@") ? `@${text}` : text;
}

export function mayType({ view, standing }: Mirror): boolean {
  const keyboard = view.story?.keyboard;
  return keyboard ? keyboard.rule !== "seat" || keyboard.holder === standing.name : !standing.spectator;
}

export function nextAnswer(client: Client): Promise<void> {
  return new Promise((resolve) => {
    const stop = client.onUpdate(({ done }) => {
      if (!done) return;
      stop();
      resolve();
    });
  });
}

// This sends a story its keys. A key travels as its name, and "down" is also a way to walk, so each
// waits for the last one's answer, and is not sent if no key is wanted by then.
export class Keys implements Prompt {
  private readonly waiting: string[] = [];
  private isBusy = false;
  private burst = 0;

  constructor(private readonly session: Session) {}

  get areWanted(): boolean {
    const mirror = this.session.client.mirror.peek();
    return Boolean(mirror.view.story?.wants_key) && mayType(mirror);
  }

  press(name: string): void {
    if (this.waiting.length < mostWaiting) this.waiting.push(name);
    if (!this.isBusy) void this.sendAll();
  }

  onKey = (event: KeyboardEvent): boolean => {
    const { draft, isSaying, transcript } = this.session;
    if (draft.peek() !== "" || isSaying.peek() || event.ctrlKey || event.altKey || event.metaKey)
      return false;
    if (event.key === " " && transcript.hasMore.peek()) {
      turnPage(1);
      return true;
    }
    // The browser keeps F5, F11 and F12.
    const name = /^F([1-46-9]|10)$/.test(event.key) ? event.key.toLowerCase() : keyNames[event.key];
    if (!name || !this.areWanted) return false;
    this.press(name);
    return true;
  };

  onText = (text: string, isComposing: boolean): boolean => {
    const { draft, isSaying } = this.session;
    clearTimeout(this.burst);
    const isFirst = draft.peek() === "" || loneAccent.test(draft.peek());
    const isKey = [...text].length === 1 && text !== "@" && !(isComposing && loneAccent.test(text));
    if (!isFirst || !isKey || isSaying.peek() || !this.areWanted) return false;
    this.burst = window.setTimeout(() => {
      if (draft.peek() !== text) return;
      draft.value = "";
      this.press(keyNames[text] ?? text);
    }, millisecondsOfABurst);
    return false;
  };

  private async sendAll(): Promise<void> {
    const { session } = this;
    this.isBusy = true;
    while (this.areWanted && this.waiting.length > 0) {
      const answer = nextAnswer(session.client);
      session.send(forStory(this.waiting.shift() ?? ""));
      await answer;
    }
    // Letters that were typed ahead are the start of the next command.
    const letters = this.waiting.splice(0).filter((name) => [...name].length === 1);
    session.draft.value = letters.join("") + session.draft.peek();
    this.isBusy = false;
  }
}
