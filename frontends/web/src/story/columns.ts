import type { Span } from "../protocol/types";
import { type Line, runsOf, textOf } from "./styled_lines";

// A story lays its grids out for 80 columns. These functions fit them to fewer.

export interface Cell {
  character: string;
  span: Span;
  column: number; // The story put it there.
}

export type Row = Cell[];

interface Gap {
  from: number;
  size: number;
}

const leastGap = 2; // One space only parts words.
const slightShrinking = 1.15;

export function rowOf(line: Line): Row {
  const cells = line.flatMap(({ text, span }) => [...text].map((character) => ({ character, span })));
  return cells.map((cell, column) => ({ ...cell, column }));
}

export function lineOf(row: Row): Line {
  return runsOf(row, ({ span }) => span).map(({ key, items }) => ({
    text: items.map(({ character }) => character).join(""),
    span: key,
  }));
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

// A gap is blank in every row, so that a compass or a map keeps its shape.
function gapsIn(rows: readonly Row[]): Gap[] {
  const columns = Array.from({ length: widthOf(rows) }, (_, column) => column);
  return runsOf(columns, (column) => rows.every((row) => (row[column]?.character ?? " ") === " "))
    .filter(({ key, items }) => key && (items.length >= leastGap || items[0] === 0))
    .map(({ items }) => ({ from: items[0] ?? 0, size: items.length }));
}

// The widest gap gives way first.
function squeezed(rows: readonly Row[], width: number): Row[] {
  const gaps = gapsIn(rows);
  const dropped = new Set<number>();
  for (let excess = widthOf(rows) - width; excess > 0; excess--) {
    const widest = gaps.reduce((one, other) => (other.size > one.size ? other : one), { from: 0, size: 0 });
    if (widest.size <= leastGap) break;
    dropped.add(widest.from + --widest.size);
  }
  return rows.map((row) => row.filter((_, column) => !dropped.has(column)));
}

export function isDrawing(text: string): boolean {
  return /[|\\\u2500-\u259f]|[-+#*_.]{4}|[-+#]-[+#]/.test(text);
}

export function isCentred(row: Row): boolean {
  const left = row.findIndex(({ character }) => character !== " ");
  return left > leastGap * 2 && Math.abs(80 - row.length - left) <= 3;
}

// A drawing loses only whole columns. In a menu, each row may give way by itself.
export function fitted(rows: readonly Row[], width: number): Row[] {
  const together = squeezed(rows, width);
  const text = rows.map((row) => textOf(lineOf(row))).join("\n");
  if (widthOf(together) <= width * slightShrinking || isDrawing(text)) return together;
  return rows.map((row) => {
    const margin = row.findIndex(({ character }) => character !== " ");
    const centredWidth = Math.floor((width + row.length - margin) / 2);
    return squeezed([row], isCentred(row) ? centredWidth : width)[0] ?? row;
  });
}

// Takes away the margin that all rows have, but for a little padding on both sides.
export function boxed(lines: readonly Line[]): Line[] {
  const rows = lines.map(rowOf);
  const [first] = gapsIn(rows);
  const padding: Line = [{ text: "  ", span: {} }];
  return rows.map((row) => [
    ...padding,
    ...lineOf(row.slice(first?.from === 0 ? first.size : 0)),
    ...padding,
  ]);
}

// Cuts the rows at their gaps into blocks, such as a room's name, a compass and a score.
export function blocksOf(rows: readonly Row[]): { gap: number; rows: Row[] }[] {
  const blocks: { gap: number; rows: Row[] }[] = [];
  let last: Gap = { from: 0, size: 0 };
  for (const next of [...gapsIn(rows), { from: widthOf(rows), size: 0 }]) {
    const start = last.from + last.size;
    if (next.from > start)
      blocks.push({ gap: last.size, rows: rows.map((row) => row.slice(start, next.from)) });
    last = next;
  }
  return blocks;
}
