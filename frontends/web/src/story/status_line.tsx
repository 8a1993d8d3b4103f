import { t } from "../language/words";
import type { Span, Story } from "../protocol/types";
import type { Session } from "../widgets/session";
import type { Entry } from "../widgets/transcript";
import { blocksOf, isCentred, lineOf, rowOf } from "./columns";
import { Grid } from "./grid";
import { barColours, type Colours, coloursOf } from "./paper";
import { piecesOf } from "./pieces";
import { type Line, linesOf, wordsIn } from "./styled_lines";

function appearanceOf({ colour, background, reverse }: Span): string {
  return JSON.stringify([colour, background, reverse]);
}

function commonestSpan(lines: Line[]): Span {
  const pieces = lines.flatMap(wordsIn);
  const counts = new Map<string, number>();
  for (const { text, span } of pieces) {
    counts.set(appearanceOf(span), (counts.get(appearanceOf(span)) ?? 0) + text.length);
  }
  const countOf = (span: Span) => counts.get(appearanceOf(span)) ?? 0;
  return pieces.map(({ span }) => span).sort((one, other) => countOf(other) - countOf(one))[0] ?? {};
}

// The bar takes the colours of most of its text. Reverse alone only makes it a bar, which it is anyway.
function asBar(lines: Line[], theme: Colours): { lines: Line[]; colours: Colours } {
  const usual = commonestSpan(lines);
  const hasColours = usual.colour !== undefined || usual.background !== undefined;
  const relative = (span: Span): Span => {
    if (appearanceOf(span) === appearanceOf(usual)) {
      return { ...span, colour: undefined, background: undefined, reverse: false };
    }
    return span.colour || span.background ? span : { ...span, reverse: span.reverse !== usual.reverse };
  };
  return {
    lines: lines.map((line) =>
      line.map(({ text, span }) => ({ text, span: text.trim() === "" ? { row: span.row } : relative(span) })),
    ),
    colours: hasColours ? coloursOf(usual, theme) : theme,
  };
}

// One row is set like a book's running head: what stood on the right stays there, at any width.
function RunningHead({ line, around, session }: { line: Line; around: Colours; session: Session }) {
  const row = rowOf(line);
  const blocks = blocksOf([row]);
  const widest = Math.max(...blocks.slice(1).map(({ gap }) => gap));
  const parting = blocks.findIndex(({ gap }, index) => index > 0 && gap === widest);
  return (
    <div class="running-head" data-centred={(blocks.length === 1 && isCentred(row)) || undefined}>
      {blocks.map(({ rows: [cells = []] }, index) => (
        <span key={index} class={index === parting ? "right" : undefined}>
          {piecesOf(lineOf(cells), around, session)}{" "}
        </span>
      ))}
    </div>
  );
}

export function StatusLine({ story, session }: { story: Story; session: Session }) {
  const all = linesOf((story.status ?? []).join("\n"), story.status_spans).filter(
    (line) => wordsIn(line).length > 0,
  );

  // The log has the menu or the quotation that has taken the status line's place.
  const isInLog = ({ event }: Entry) => event.cue === "page" && event.text?.includes(story.status?.[0] ?? "");
  const shown = story.wants_key && session.transcript.entries.value.slice(-20).some(isInLog) ? [] : all;
  if (shown.length === 0 && story.place === session.client.mirror.value.title) return null;
  const { lines, colours } = asBar(shown.length > 0 ? shown : linesOf(story.place ?? ""), barColours.value);
  const isGrid = lines.length > 1 || lines.some((line) => line.some(({ span }) => span.row !== undefined));
  return (
    <section
      class="status story-status"
      aria-label={t("page.story.status_line")}
      style={{ color: colours.ink, backgroundColor: colours.paper }}
    >
      {isGrid ? (
        <Grid lines={lines} around={colours} session={session} />
      ) : (
        <RunningHead line={lines[0] ?? []} around={colours} session={session} />
      )}
    </section>
  );
}
