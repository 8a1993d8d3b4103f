import type { Span } from "../protocol/types";

// A piece is text in one style on one line, or a picture.
export interface Piece {
  text: string;
  span: Span;
}

export type Line = Piece[];

const plain: Span = {};

// Parts a text into its lines and styles. Words that only stand in for a link or a picture are left out.
export function linesOf(text: string, spans: readonly Span[] = []): Line[] {
  let line: Line = [];
  const lines = [line];
  let unit = 0;
  let point = 0;

  // Spans count code points, and a string counts UTF-16 units.
  const takeUpTo = (end: number): string => {
    const start = unit;
    for (; point < end && unit < text.length; point++) unit += (text.codePointAt(unit) ?? 0) > 0xffff ? 2 : 1;
    return text.slice(start, unit);
  };
  const add = (words: string, span: Span) => {
    words.split("\n").forEach((part, index) => {
      if (index > 0) {
        line = [];
        lines.push(line);
      }
      if (part) line.push({ text: part, span });
    });
  };

  for (const span of spans) {
    const { from = 0, length = 0 } = span;
    add(takeUpTo(from), plain);
    const words = takeUpTo(from + length);
    if (length === 0) line.push({ text: "", span });
    else if (!span.stand_in) add(words, span);
  }
  add(text.slice(unit), plain);
  return lines;
}

export function textOf(line: Line): string {
  return line.map(({ text }) => text).join("");
}

export function wordsIn(line: Line): Piece[] {
  return line.filter(({ text }) => text.trim() !== "");
}

// Parts a list wherever the key changes.
export function runsOf<T, K>(items: readonly T[], keyOf: (item: T) => K): { key: K; items: T[] }[] {
  const runs: { key: K; items: T[] }[] = [];
  for (const item of items) {
    const key = keyOf(item);
    const last = runs.at(-1);
    if (last && last.key === key) last.items.push(item);
    else runs.push({ key, items: [item] });
  }
  return runs;
}
