import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../widgets/session";
import { fitted, lineOf, type Row, rowOf, widthOf } from "./columns";
import type { Colours } from "./paper";
import { inkFor, piecesOf } from "./pieces";
import type { Line } from "./styled_lines";

// A column of a fixed-width font is at most about this many ems wide.
const columnEms = 0.605;
const smallestShare = 0.62;

// Gives the number of columns that the element has room for, at its own size of letters.
export function useColumns<E extends HTMLElement>() {
  const ref = useRef<E>(null);
  const [columns, setColumns] = useState(80);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      if (element.clientWidth > 0) setColumns(Math.floor(element.clientWidth / em / columnEms));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, columns] as const;
}

function columnAt(event: MouseEvent, element: HTMLElement, row: Row): number {
  const em = Number.parseFloat(getComputedStyle(element).fontSize);
  const shown = Math.max(
    Math.floor((event.clientX - element.getBoundingClientRect().left) / em / columnEms),
    0,
  );
  return row[shown]?.column ?? Math.min((row.at(-1)?.column ?? -1) + shown - row.length + 1, 79);
}

interface GridProps {
  lines: Line[];
  around: Colours;
  isFilled?: boolean; // It paints its own background.
  session: Session;
}

// A grid keeps its columns in line. To fit, it loses blank ones, then shrinks, and then scrolls.
export function Grid({ lines, around, isFilled, session }: GridProps) {
  const [box, columns] = useColumns<HTMLDivElement>();
  const rows = fitted(lines.map(rowOf), columns);
  const share = Math.min(columns / widthOf(rows), 1);
  const width = Math.max(widthOf(rows), columns);
  return (
    <div ref={box} class="story-grid" tabIndex={share < smallestShare ? 0 : undefined}>
      <div
        style={{
          fontSize: `${Math.max(share, smallestShare)}em`,
          ...(isFilled && { color: around.ink, backgroundColor: around.paper }),
        }}
      >
        {rows.map((row, index) => {
          const marks = (lines[index] ?? []).filter(({ text }) => text === "").map(({ span }) => span);
          const number = marks.find((span) => span.row !== undefined)?.row;
          const edge = marks.find((span) => span.size && !span.image);
          const blanks = Math.min(edge?.size?.[0] ?? 0, width - row.length);
          const click = (event: MouseEvent & { currentTarget: HTMLElement }) =>
            session.send(`@click ${columnAt(event, event.currentTarget, row)} ${number} grid`);
          return (
            // biome-ignore lint/a11y: It has the same keys as in any interpreter, and @click can be typed.
            <div
              key={index}
              class={number === undefined ? undefined : "story-clickable"}
              onClick={number === undefined ? undefined : click}
            >
              {piecesOf(lineOf(row), around, session)}
              {edge && <span style={inkFor(edge, around)}>{" ".repeat(blanks)}</span>}
            </div>
          );
        })}
      </div>
    </div>
  );
}
