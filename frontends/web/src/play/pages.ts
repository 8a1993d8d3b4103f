import { t } from "../language/words";
import type { GameEvent, Id, Person } from "../protocol/types";
import { isTraffic } from "../widgets/transcript";
import type { Page } from "./dialogue";

// An ending's verdict is the line between rows of stars. It is the last such line, since the author's
// text comes before it.
function partsOfEnding({ text = "" }: GameEvent): { story: string; verdict: string } | null {
  const [, story = "", verdict] = /^(.*)\n\*\*\* ([^\n]*) \*\*\*/s.exec(text) ?? [];
  return verdict ? { story, verdict } : null;
}

function isEnding({ kind }: GameEvent): boolean {
  return kind === "won" || kind === "lost";
}

function listOf(event: GameEvent): Page {
  const verb = event.options?.[0]?.command.verb ?? "";
  return {
    title: verb === "become" ? t("page.dialogue.choose_role") : (event.cue ?? t("page.dialogue.you_could")),
    text: verb.startsWith("@") ? event.text : undefined,
    options: event.options,
  };
}

interface Reader {
  self?: Id;
  isWatching: boolean;
  isNew: boolean; // These are the first events of a game, with its introduction.
  isTextOnly: boolean;
  person(id: Id): Person | undefined;
}

const proseKinds = new Set(["narration", "acted", "took", "gave", "dropped", "refusal"]);

// Gives the pages for the events of one update, or none if the log and the captions are enough.
export function pagesFor(events: GameEvent[], reader: Reader): Page[] {
  // An actor's dialogue goes on without waiting for a spectator.
  const isStaged = (event: GameEvent) =>
    (event.aside && !reader.isWatching) ||
    event.kind === "picture" ||
    (isEnding(event) && partsOfEnding(event) !== null) ||
    (reader.isNew && !reader.isWatching && event.kind === "narration" && !isTraffic(event));
  const isPaged = !reader.isTextOnly && events.some(isStaged);
  const pages: Page[] = [];
  let picture: string | undefined;
  for (const event of events) {
    const { kind, text, options, voice } = event;
    const stage = event.stage?.flatMap(({ id, side, expression }) => {
      const person = reader.person(id);
      return person ? { person, side, expression } : [];
    });
    const speaker = kind === "said" && event.actor ? reader.person(event.actor) : undefined;
    if (kind === "choices" || kind === "options") {
      if (options?.length && !reader.isWatching) pages.push(kind === "options" ? listOf(event) : { options });
    } else if (!isPaged) {
      const verdict = isEnding(event) && partsOfEnding(event)?.verdict;
      if (verdict) pages.push({ verdict });
    } else if (kind === "picture") {
      picture = event.cue;
      pages.push({ picture, text });
    } else if (isEnding(event)) {
      const { story, verdict } = partsOfEnding(event) ?? { story: text };
      pages.push({ picture, text: story, verdict });
    } else if (speaker) {
      if (speaker.id !== reader.self || voice)
        pages.push({ picture, speaker, expression: event.cue, text: event.words, stage, voice });
    } else if (
      text &&
      !options &&
      !isTraffic(event) &&
      (proseKinds.has(kind) || (kind === "said" && event.aside))
    ) {
      // The line of somebody who is out of sight is told as narration.
      pages.push({ picture, text, stage, voice });
    }
  }
  return pages;
}
