import type { ComponentChildren } from "preact";
import type { GameEvent } from "../protocol/types";
import type { Session } from "../widgets/session";
import { boxed, isDrawing } from "./columns";
import { Grid } from "./grid";
import { type Colours, coloursOf, pageColours } from "./paper";
import { piecesOf } from "./pieces";
import { type Line, linesOf, runsOf, textOf, wordsIn } from "./styled_lines";

type Kind = "gap" | "text" | "grid" | "title" | "heading" | "quote" | "centre" | "right";

const longestHeading = 70;

// Longer lines of fixed width are prose, which the story expects to be wrapped.
const longestGridRow = 100;
const mostGridRows = 500;

function kindOf(line: Line): Kind {
  const words = wordsIn(line).map(({ span }) => span);
  const [first] = words;
  const hasPicture = line.some(({ span }) => span.image);
  if (!first) return hasPicture ? "text" : "gap";
  const { length } = textOf(line);
  if (words.every(({ fixed }) => fixed) && length <= longestGridRow && !hasPicture) return "grid";
  if (words.every(({ bold }) => bold) && length <= longestHeading) {
    return first.style === "header" ? "title" : "heading";
  }
  if (first.style === "quote") return "quote";
  return first.align === "centre" || first.align === "right" ? first.align : "text";
}

// Blank lines between the rows of a grid are part of it.
function blocksIn(lines: Line[]): { kind: Kind; lines: Line[] }[] {
  const runs = runsOf(lines, kindOf);
  const kindAt = (index: number) =>
    runs[index]?.key === "gap" && runs[index - 1]?.key === "grid" && runs[index + 1]?.key === "grid"
      ? "grid"
      : (runs[index]?.key ?? "gap");
  return runsOf([...runs.keys()], kindAt).map(({ key, items }) => ({
    kind: key,
    lines: items.flatMap((index) => runs[index]?.items ?? []),
  }));
}

// Other text of fixed width reads better wrapped than shrunk.
function hasColumns(lines: Line[]): boolean {
  const text = lines.map(textOf).join("\n");
  return lines.length <= mostGridRows && (text.includes("   ") || isDrawing(text));
}

// Stories show a quotation as a page that is all in reverse.
function Quotation({ lines, session }: { lines: Line[]; session: Session }) {
  const colours = coloursOf(wordsIn(lines.flat())[0]?.span ?? {}, pageColours.value);
  const plain = boxed(lines).map((line) =>
    line.map(({ text, span }) => ({ text, span: { link: span.link } })),
  );
  return (
    <div class="story-text story-box">
      <Grid isFilled lines={plain} around={colours} session={session} />
    </div>
  );
}

function block(kind: Kind, lines: Line[], around: Colours, session: Session): ComponentChildren {
  if (kind === "gap") return <div class="story-gap" />;
  if (kind === "grid" && hasColumns(lines)) return <Grid lines={lines} around={around} session={session} />;
  const pieces = lines.map((line, index) => [index > 0 && "\n", piecesOf(line, around, session)]);
  if (kind === "quote") return <blockquote>{pieces}</blockquote>;
  if (kind !== "title" && kind !== "heading") return <p data-align={kind}>{pieces}</p>;
  return (
    <h2 class={`story-${kind}`} data-align={wordsIn(lines[0] ?? [])[0]?.span.align}>
      {pieces}
    </h2>
  );
}

// A passage that has one background throughout is shown as a sheet of that colour.
function sheetUnder(lines: Line[], page: Colours): Colours {
  const backgrounds = new Set(lines.flatMap(wordsIn).map(({ span }) => span.background));
  const [background] = backgrounds;
  return backgrounds.size === 1 && background && background !== page.paper
    ? coloursOf({ background }, page)
    : page;
}

function StoryText({ event, session }: { event: GameEvent; session: Session }) {
  const lines = linesOf(event.text ?? "", event.spans);
  const page = pageColours.value;
  const around = sheetUnder(lines, page);
  const isPage = event.cue === "page";
  const isClickable = event.spans?.some(({ row }) => row !== undefined);
  if (isPage && !isClickable && wordsIn(lines.flat()).every(({ span }) => span.reverse)) {
    return <Quotation lines={lines} session={session} />;
  }
  const body = () => {
    if (isPage) return <Grid lines={lines} around={around} session={session} />;
    if (event.kind === "notice") return event.text?.replace(/ {2,}/g, "\u2003");
    return blocksIn(lines).map(({ kind, lines }) => block(kind, lines, around, session));
  };
  return (
    <div
      class={`story-text${around === page ? "" : " story-sheet"}`}
      data-page={isPage || undefined}
      style={around === page ? undefined : { color: around.ink, backgroundColor: around.paper }}
    >
      {body()}
    </div>
  );
}

// Gives the body of the log's entry for an event that has spans.
export function storyText(event: GameEvent, session: Session): ComponentChildren {
  return <StoryText event={event} session={session} />;
}
