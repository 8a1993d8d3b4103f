import { signal } from "@preact/signals";
import type { EventKind, Person } from "../protocol/types";

export interface Remark {
  id: number;
  text: string;
  kind: EventKind;
  speaker?: Person;
}

const longestRemark = 300; // The log has the rest.

// Remarks are bubbles or captions, which go away once there has been time to read them.
export class Remarks {
  readonly shown = signal<Remark[]>([]);
  private count = 0;

  constructor(private readonly most: number) {}

  add(remark: Omit<Remark, "id">): void {
    const id = ++this.count;
    const letters = [...remark.text];
    const text =
      letters.length > longestRemark ? `${letters.slice(0, longestRemark).join("")}…` : remark.text;
    const others = this.shown.peek().filter(({ speaker }) => !speaker || speaker.id !== remark.speaker?.id);
    this.shown.value = [...others, { ...remark, id, text }].slice(-this.most);
    setTimeout(() => this.remove((shown) => shown.id === id), 3000 + 55 * text.length);
  }

  remove(matches: (remark: Remark) => boolean = () => true): void {
    if (this.shown.peek().some(matches))
      this.shown.value = this.shown.peek().filter((shown) => !matches(shown));
  }
}
