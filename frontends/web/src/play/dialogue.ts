import type { Signal } from "@preact/signals";
import type { Option, Person } from "../protocol/types";
import { kept } from "../widgets/kept";

// This is one of the portraits that stand together beside a page.
export interface OnStage {
  person: Person;
  side?: string;
  expression?: string;
}

export interface Page {
  text?: string;
  title?: string;
  speaker?: Person;
  expression?: string;
  stage?: OnStage[];
  voice?: string;
  picture?: string;
  verdict?: string;
  options?: Option[];
  parent?: Page; // That list led to this one.
}

const mostPages = 200;
const longestPage = 700;
const patienceForAReply = 400;

function continues(page: Page, next: Page): boolean {
  return (
    !page.options &&
    !page.verdict &&
    !next.title &&
    !next.voice &&
    JSON.stringify(page.stage) === JSON.stringify(next.stage) &&
    page.speaker?.id === next.speaker?.id &&
    page.expression === next.expression &&
    page.picture === next.picture &&
    (page.text?.length ?? 0) + (next.text?.length ?? 0) <= longestPage
  );
}

// A dialogue is the pages that wait to be read or answered. The first is on screen.
export class Dialogue {
  readonly pages: Signal<Page[]>;
  private chosenFrom: Page | undefined;
  private closing: ReturnType<typeof setTimeout> | undefined;

  constructor(key: string) {
    this.pages = kept<Page[]>("sessionStorage", `dialogue.${key}`, []);
  }

  // The pages are those of one update. New answers outdate the ones on offer.
  add(added: Page[]): void {
    if (added.length === 0) return;
    if (this.closing) this.close();
    const joined: Page[] = [];
    for (const page of added) {
      const last = joined.at(-1);
      if (last && page.options && !page.title && !last.options) {
        last.options = page.options;
      } else if (last && continues(last, page)) {
        Object.assign(last, page, {
          voice: last.voice,
          text: [last.text, page.text].filter(Boolean).join("\n\n"),
        });
      } else {
        joined.push({ ...page });
      }
    }
    for (const page of joined) if (page.title) page.parent = this.chosenFrom;
    this.chosenFrom = undefined;
    const asksAnew = joined.some(({ options }) => options);
    const waiting = this.pages.peek().filter(({ options }) => !(options && asksAnew));
    this.pages.value = [...waiting, ...joined].slice(0, mostPages);
  }

  // This follows the sending of one of a list's options, which may bring a further list.
  noteChoiceFrom(list: Page): void {
    this.chosenFrom = list;
  }

  goBack(): void {
    const [shown, ...waiting] = this.pages.peek();
    if (shown?.parent) this.pages.value = [shown.parent, ...waiting];
  }

  turn(): void {
    this.pages.value = this.pages.peek().slice(1);
  }

  close(): void {
    clearTimeout(this.closing);
    this.closing = undefined;
    if (this.pages.peek().length > 0) this.pages.value = [];
  }

  get isAsking(): boolean {
    return this.pages.peek().some(({ options }) => options);
  }

  get isAnswered(): boolean {
    return this.closing !== undefined;
  }

  // A command closes the dialogue, except for an ending that has yet to be seen. A question stays for a
  // moment, so that the box does not flicker before the reply.
  answer(): void {
    this.chosenFrom = undefined;
    const [shown, ...waiting] = this.pages.peek();
    const ending = waiting.filter(({ verdict }) => verdict);
    if (ending.length > 0) this.pages.value = ending;
    else if (shown?.options) this.closing ??= setTimeout(() => this.close(), patienceForAReply);
    else this.close();
  }
}
