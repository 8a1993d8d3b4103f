import type { Mirror } from "../client/client";
import { t } from "../language/words";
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
  if (rule === "vote") return t("page.story.voting");
  if (rule !== "seat") return "";
  if (!holder) return t("page.story.keyboard_free");
  return holder === standing.name
    ? t("page.story.keyboard_yours")
    : t("page.story.keyboard_held", { name: holder });
}

function choicesFor(story: Story, session: Session): Choice[] {
  const { wants_file: question, files = [], keyboard } = story;
  if (keyboard?.rule === "seat" && !keyboard.holder)
    return [{ text: t("page.story.take_keyboard"), input: "@party sit" }];
  if (!mayType(session.client.mirror.value)) return [];
  const proposals = keyboard?.rule === "vote" ? proposalsOf(session).value : [];
  if (proposals.length > 0)
    return proposals.map(({ text, command }) => ({ text, input: command.text ?? "" }));
  if (story.ended) return [{ text: t("page.story.new_game"), input: "@new game" }];
  if (!question) return [];
  const names = files.filter(({ kind }) => kind === question.kind).map(labelOf);
  return [
    ...names.map((name) => ({
      text: question.reads ? name : t("page.story.overwrite", { name }),
      input: forStory(name),
      echo: name,
    })),
    { text: t("page.cancel"), input: "@cancel" },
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
