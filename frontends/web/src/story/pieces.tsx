import type { ComponentChildren } from "preact";
import { t } from "../language/words";
import { Picture } from "../media/picture";
import type { Span } from "../protocol/types";
import type { Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { keepFocus } from "./input";
import { type Colours, coloursOf } from "./paper";
import { type Line, type Piece, runsOf } from "./styled_lines";

function Illustration({ span, session }: { span: Span; session: Session }) {
  const { image = "", alt, align = "up", size: [width, height] = [0, 0] } = span;
  const words = alt ?? (span.link ? t("page.scene.picture") : undefined);
  if (settings.textOnly.value) return words ? <span class="story-alt">[{words}]</span> : null;
  if (width <= 0 || height <= 0) return null;
  return (
    <span
      class="story-picture"
      data-align={align}
      style={{ width: `${width}px`, aspectRatio: `${width} / ${height}` }}
    >
      <Picture assets={session.client.assets} name={image} alt={words} />
    </span>
  );
}

export function inkFor(span: Span, around: Colours) {
  if (!span.colour && !span.background && !span.reverse) return undefined;
  const { ink, paper } = coloursOf(span, around);
  return { color: ink, backgroundColor: paper === around.paper ? undefined : paper };
}

function styled({ text, span }: Piece, around: Colours, session: Session): ComponentChildren {
  if (span.image) return <Illustration span={span} session={session} />;
  if (!text) return null;
  const style = { ...inkFor(span, around), fontSize: span.zoom ? `${Math.min(span.zoom, 200)}%` : undefined };
  const classes = [span.fixed && "story-fixed", span.reverse && "story-reverse"].filter(Boolean).join(" ");
  let words: ComponentChildren = text;
  if (span.italic) words = <i>{words}</i>;
  if (span.bold) words = <b>{words}</b>;
  if (!classes && !style.color && !style.fontSize) return words;
  return (
    <span class={classes || undefined} style={style}>
      {words}
    </span>
  );
}

// Draws a line's styles, pictures and links, among text that has those colours.
export function piecesOf(line: Line, around: Colours, session: Session): ComponentChildren {
  return runsOf(line, ({ span }) => span.link).map(({ key: link, items }, index) => {
    const pieces = items.map((piece) => styled(piece, around, session));
    if (!link || items.every(({ text, span }) => text.trim() === "" && !span.image)) return pieces;
    const follow = (event: Event) => {
      event.preventDefault();
      event.stopPropagation();
      session.send(`@link ${link}`);
    };
    return (
      // biome-ignore lint/a11y/useValidAnchor: It is a link in the text, and a button cannot wrap with that.
      <a key={index} class="story-link" href="#" onMouseDown={keepFocus} onClick={follow}>
        {pieces}
      </a>
    );
  });
}
