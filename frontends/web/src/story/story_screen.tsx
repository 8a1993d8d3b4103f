import "./story.css";
import "./text.css";
import { batch } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Mirror } from "../client/client";
import { t } from "../language/words";
import type { Person } from "../protocol/types";
import { Stage } from "../scene/stage";
import { Button } from "../widgets/button";
import type { Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { WhisperSheet } from "../widgets/whisper_sheet";
import { Choices } from "./choices";
import { Keys, mayType } from "./input";
import { KeyPad } from "./key_pad";
import { colourTheLog, ownInk, ownPaper } from "./paper";
import { PlayerScene, PlayerStrip } from "./players";
import { SavesSheet } from "./saves_sheet";
import { StatusLine } from "./status_line";
import { Canvas } from "./story_canvas";

export { receiveStory } from "./receive";
export { storyText } from "./story_text";

function placeholderFor(mirror: Mirror): string | undefined {
  const { wants_key, wants_file, keyboard } = mirror.view.story ?? {};
  if (!mayType(mirror)) return t("page.story.only_talk");
  if (wants_key) return t("page.story.press_key");
  if (wants_file) return wants_file.kind === "save" ? t("page.saves.name") : t("page.story.file_name");
  return keyboard?.rule === "vote" ? t("page.story.propose") : undefined;
}

// The stage gets only what players do, since the story's text must not wait for a walk or a fade.
function useStage({ client }: Session): Stage {
  const stage = useMemo(() => new Stage(client), [client]);
  useLayoutEffect(() => {
    const stop = client.onUpdate(({ events = [] }) => stage.receive(events.filter(({ actor }) => actor)));
    return () => {
      stop();
      stage.dispose();
    };
  }, [stage]);
  return stage;
}

function useKeys(session: Session, placeholder?: string): Keys {
  const keys = useMemo(() => new Keys(session), [session]);
  useLayoutEffect(() => {
    session.prompt.value = { placeholder, onKey: keys.onKey, onText: keys.onText };
    return () => {
      session.prompt.value = null;
    };
  }, [keys, placeholder]);

  // A key that is pressed with the focus nowhere is meant for the story too.
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.target === document.body && keys.onKey(event)) event.preventDefault();
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [keys]);
  return keys;
}

function usePaper(ink = "", paper = ""): void {
  useLayoutEffect(colourTheLog, []);
  useLayoutEffect(() => {
    batch(() => {
      ownInk.value = ink;
      ownPaper.value = paper;
    });
  }, [ink, paper]);
}

// This is all of a story's screen but the log and the Command field, which the frame has.
export function StoryScreen({ session }: { session: Session }) {
  const mirror = session.client.mirror.value;
  const story = mirror.view.story ?? {};
  const stage = useStage(session);
  const keys = useKeys(session, placeholderFor(mirror));
  usePaper(story.colour, story.background);
  const [isSaving, setSaving] = useState(false);
  const [listener, setListener] = useState<Person | null>(null);
  const canvas = story.canvas?.in_text ? undefined : story.canvas;

  return (
    <>
      <StatusLine story={story} session={session} />
      {!settings.textOnly.value && (
        <div class="stage story-side">
          {canvas && <Canvas canvas={canvas} wantsClick={Boolean(story.wants_click)} session={session} />}
          <PlayerScene session={session} stage={stage} choose={setListener} />
        </div>
      )}
      <div class="tray story-tray">
        <p class="unseen" aria-live="polite">
          {keys.areWanted && t("page.story.wants_key")}
        </p>
        <Choices story={story} session={session} />
        {keys.areWanted && <KeyPad keys={keys} />}
        <div class="story-company">
          <PlayerStrip session={session} choose={setListener} />
          <Button class="quiet" icon="journal" onClick={() => setSaving(true)}>
            {t("page.saves.title")}
          </Button>
        </div>
      </div>
      {isSaving && <SavesSheet session={session} onClose={() => setSaving(false)} />}
      {listener && <WhisperSheet session={session} to={listener} onClose={() => setListener(null)} />}
    </>
  );
}
