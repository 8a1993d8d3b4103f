import type { Mirror } from "../client/client";
import type { Input, Story } from "../protocol/types";
import type { Session } from "../widgets/session";
import { labelOf } from "./files";
import { forStory, keepFocus, mayType } from "./input";
import { proposalsOf } from "./receive";

interface Choice {
  text: string;
  input: Input;
  echo?: string;
}

function keyboardRule({ view, standing }: Mirror): string {
  const { rule, holder } = view.story?.keyboard ?? {};
  if (rule === "vote") return "Each line is a vote.";
  if (rule !== "seat") return "";
  if (!holder) return "Nobody holds the keyboard.";
  return holder === standing.name ? "You hold the keyboard." : `${holder} holds the keyboard.`;
}

function choicesFor(story: Story, session: Session): Choice[] {
  const { wants_file: question, files = [], keyboard } = story;
  if (keyboard?.rule === "seat" && !keyboard.holder) return [{ text: "Take it", input: "@party sit" }];
  if (!mayType(session.client.mirror.value)) return [];
  const proposals = keyboard?.rule === "vote" ? proposalsOf(session).value : [];
  if (proposals.length > 0)
    return proposals.map(({ text, command }) => ({ text, input: command.text ?? "" }));
  if (story.ended) return [{ text: "New game", input: "@new game" }];
  if (!question) return [];
  const names = files.filter(({ kind }) => kind === question.kind).map(labelOf);
  return [
    ...names.map((name) => ({
      text: question.reads ? name : `Over ${name}`,
      input: forStory(name),
      echo: name,
    })),
    { text: "Cancel", input: "@cancel" },
  ];
}

// These buttons answer what is being asked just now: a file's name, a vote, or a new game.
export function Choices({ story, session }: { story: Story; session: Session }) {
  const rule = keyboardRule(session.client.mirror.value);
  const choices = choicesFor(story, session);
  if (!rule && choices.length === 0) return null;
  return (
    <div class="story-choices">
      {rule && <span class="muted">{rule}</span>}
      {choices.map(({ text, input, echo }) => (
        <button key={text} type="button" onMouseDown={keepFocus} onClick={() => session.send(input, echo)}>
          <bdi>{text}</bdi>
        </button>
      ))}
    </div>
  );
}
