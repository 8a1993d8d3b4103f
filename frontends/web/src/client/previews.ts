import type { Preview } from "../protocol/types";

const patienceMs = 2000;

// Previews asks one question at a time, since an answer does not say which one it belongs to.
export class Previews {
  private readonly questions: { name?: string; answer(preview: Preview): void }[] = [];
  private nextTry?: ReturnType<typeof setTimeout>;

  constructor(private readonly send: (name?: string) => void) {}

  ask(name?: string): Promise<Preview> {
    return new Promise((answer) => {
      if (this.questions.push({ name, answer }) === 1) this.resume();
    });
  }

  receive(preview: Preview): void {
    this.questions.shift()?.answer(preview);
    this.resume();
  }

  resume(): void {
    this.pause();
    if (!this.questions[0]) return;
    this.nextTry = setTimeout(() => this.resume(), patienceMs);
    this.send(this.questions[0].name);
  }

  pause(): void {
    clearTimeout(this.nextTry);
  }

  get isIdle(): boolean {
    return this.questions.length === 0;
  }
}
