import "./log.css";
import { useSignal } from "@preact/signals";
import { Component, type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { language, t } from "../language/words";
import type { GameEvent } from "../protocol/types";
import { directionOf } from "./direction";
import { type Entry, isTraffic, shownTranscript, type Transcript } from "./transcript";

interface LogProps {
  transcript: Transcript;

  // Draws an event that has spans. It is called once for each.
  styled?: (event: GameEvent) => ComponentChildren;
}

function plain({ kind, text = "", words }: GameEvent): ComponentChildren {
  if (words && text.endsWith(words)) return [text.slice(0, -words.length), <bdi key="words">{words}</bdi>];
  const end = text.indexOf("\n");
  return kind === "room" && end > 0 ? [<b key="name">{text.slice(0, end)}</b>, text.slice(end)] : text;
}

function lineOf({ id, event, own }: Entry, styled: LogProps["styled"]): VNode {
  const kind = own ? "own" : isTraffic(event) ? "traffic" : event.kind;
  return (
    <div
      key={id}
      class="line prose"
      dir={event.words ? "ltr" : directionOf(event.text)}
      data-id={id}
      data-kind={kind}
      aria-hidden={own || undefined}
    >
      {event.spans && styled ? styled(event) : plain(event)}
    </div>
  );
}

const linesInABlock = 50;

interface BlockProps {
  entries: Entry[];
  draw: (entry: Entry) => VNode;
}

// A new line renders only its own block, however long the log is.
class Block extends Component<BlockProps> {
  override shouldComponentUpdate({ entries }: BlockProps): boolean {
    const before = this.props.entries;
    return entries.length !== before.length || entries.some((entry, index) => entry !== before[index]);
  }

  render() {
    return this.props.entries.map(this.props.draw);
  }
}

function blocksOf(entries: Entry[]): [number, Entry[]][] {
  const blocks = new Map<number, Entry[]>();
  for (const entry of entries) {
    const key = Math.floor(entry.id / linesInABlock);
    if (!blocks.has(key)) blocks.set(key, []);
    blocks.get(key)?.push(entry);
  }
  return [...blocks];
}

const pageOverlap = 56;

export function turnPage(pages: number): true {
  const log = document.querySelector('[role="log"]');
  log?.scrollBy(0, pages * Math.max(log.clientHeight - pageOverlap, log.clientHeight / 2));
  return true;
}

const slack = 6;
const mostCounted = 99;

// Says how many lines wait out of sight, and quotes the newest that matters, or the newest speech.
function summaryBelow(log: HTMLElement): string {
  const fold = log.scrollTop + log.clientHeight - 3 * slack;
  const lines: HTMLElement[] = [];
  let line = log.firstElementChild?.lastElementChild;
  while (line instanceof HTMLElement && line.offsetTop > fold && lines.length <= mostCounted) {
    lines.push(line);
    line = line.previousElementSibling;
  }
  const quoted =
    lines.find(({ dataset }) => dataset.kind === "said") ??
    lines.find(({ dataset }) => dataset.kind !== "traffic");
  const count =
    lines.length > mostCounted
      ? t("page.log.many_new", { count: mostCounted })
      : t("page.log.new", { count: lines.length });
  return lines.length === 0 ? "" : `${count}${quoted ? ` · ${quoted.textContent.slice(0, 120)}` : ""}`;
}

// The log follows new lines, but stops before the answer to the player's last command scrolls away.
export function Log({ transcript, styled }: LogProps) {
  const box = useRef<HTMLDivElement>(null);
  const lines = useMemo(() => new WeakMap<Entry, VNode>(), []);
  const place = useRef({ top: 0, width: 0, isBrowsing: false, hold: transcript.hold.peek() }).current;
  const { hasMore } = transcript;
  const below = useSignal("");
  const entries = transcript.entries.value;
  const hold = transcript.hold.value;

  const draw = (entry: Entry) => {
    const line = lines.get(entry) ?? lineOf(entry, styled);
    lines.set(entry, line);
    return line;
  };

  const isAtEnd = (log: HTMLElement) => log.scrollHeight - log.clientHeight - log.scrollTop <= slack;

  const follow = () => {
    const log = box.current;
    if (!log) return;
    if (!place.isBrowsing) {
      const topOf = (id?: number) => {
        const line = id === undefined ? null : log.querySelector<HTMLElement>(`[data-id="${id}"]`);
        return line ? line.offsetTop - slack : log.scrollHeight;
      };
      const { id } = transcript.hold.peek();
      log.scrollTop = id ? topOf(id) : Math.max(log.scrollTop, topOf(transcript.lastBeforeTraffic()));
    }
    place.top = log.scrollTop;
    place.width = log.clientWidth;
    hasMore.value = !isAtEnd(log);
    below.value = summaryBelow(log);
  };

  const onScroll = () => {
    const log = box.current;
    // When the lines are broken anew, it is the browser that has scrolled.
    if (!log || log.clientWidth !== place.width || Math.abs(log.scrollTop - place.top) < 1) return;
    place.top = log.scrollTop;
    place.isBrowsing = !isAtEnd(log);
    if (!place.isBrowsing && hasMore.peek()) transcript.release();
    hasMore.value = place.isBrowsing;
    below.value = summaryBelow(log);
  };

  const readOn = () => (hold.id ? turnPage(1) : transcript.release());

  useLayoutEffect(() => {
    if (hold !== place.hold) place.isBrowsing = false;
    place.hold = hold;
    follow();
  }, [entries, hold, language.value]);

  useLayoutEffect(() => {
    shownTranscript.value = transcript;
    const observer = new ResizeObserver(follow);
    for (const element of [box.current, box.current?.firstElementChild]) {
      if (element) observer.observe(element);
    }
    return () => observer.disconnect();
  }, [transcript]);

  return (
    <div class="log">
      <div
        ref={box}
        role="log"
        aria-live="polite"
        aria-label={t("page.log.label")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: The keys must be able to scroll it.
        tabIndex={0}
        onScroll={onScroll}
      >
        <div>
          {blocksOf(entries).map(([key, own]) => (
            <Block key={key} entries={own} draw={draw} />
          ))}
        </div>
      </div>
      {hasMore.value && (
        <button type="button" class="log-more" onClick={readOn}>
          <span aria-hidden="true">{below}</span>
          <span>
            {t("page.log.more")} <span aria-hidden="true">↓</span>
          </span>
        </button>
      )}
    </div>
  );
}
