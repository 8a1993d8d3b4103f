import "./report.css";
import { useEffect, useState } from "preact/hooks";
import type { Client } from "../client/client";
import { t } from "../language/words";
import type { GameEvent, Input } from "../protocol/types";
import { directionOf } from "./direction";

// Asks the server when the component appears, and gives the answers so far. The log gets none of them.
export function useAnswers(client: Client, ...questions: Input[]): GameEvent[] | null {
  const [answers, setAnswers] = useState<GameEvent[] | null>(null);
  useEffect(() => {
    let isWanted = true;
    Promise.all(questions.map((question) => client.ask(question))).then(
      (updates) => isWanted && setAnswers(updates.flatMap(({ events = [] }) => events)),
    );
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(questions)]);
  return answers;
}

function Line({ line }: { line: string }) {
  return (
    <p class="prose muted" dir={directionOf(line)}>
      {line.trim()}
    </p>
  );
}

// A goal in the journal is indented, and has a box to tick.
function Goal({ line }: { line: string }) {
  const [, indent = "", mark, goal] = /^( *)\[([ x])\] (.*)/s.exec(line) ?? [];
  if (!goal) return <Line line={line} />;
  return (
    <p
      class="goal"
      data-done={mark === "x"}
      data-main={indent === ""}
      style={{ "--depth": indent.length / 2 }}
    >
      <span role="img" aria-label={mark === "x" ? t("page.journal.done") : t("page.journal.to_do")}>
        {mark === "x" && "✓"}
      </span>
      <span class="prose">{goal}</span>
    </p>
  );
}

interface ReportProps {
  events: GameEvent[] | null;
  isHeading?: (first: string, next: string) => boolean; // The sheet has its own.
  hasGoals?: boolean; // Without it, a name that looks like a goal stays a name.
}

// Shows the text of answers, perhaps without its first line.
export function Report({ events, isHeading, hasGoals }: ReportProps) {
  if (!events) return <p class="muted">{t("page.wait")}</p>;
  const lines = events.flatMap(({ text = "" }) => text.split("\n"));
  if (isHeading?.(lines[0] ?? "", lines[1] ?? "")) lines.shift();
  const Row = hasGoals ? Goal : Line;
  return (
    <div class="report">{lines.map((line, index) => line !== "" && <Row key={index} line={line} />)}</div>
  );
}

// Gives a function that sends an input from inside a sheet, and a paragraph that shows its answer.
export function useOutcome(client: Client) {
  const [events, setEvents] = useState<GameEvent[]>([]);
  const act = async (...inputs: Input[]) => {
    const updates = await Promise.all(inputs.map((input) => client.ask(input)));
    setEvents(updates.flatMap((update) => update.events ?? []));
  };
  const isRefused = events.some(({ kind }) => kind === "refusal");
  const outcome = (
    <p role="status" class={`outcome prose ${isRefused ? "bad" : "muted"}`}>
      {events.flatMap(({ text }) => text ?? []).join("\n")}
    </p>
  );
  return [act, outcome] as const;
}
