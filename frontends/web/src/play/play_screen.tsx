import "./play_screen.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/words";
import { Button } from "../widgets/button";
import { Report, useAnswers } from "../widgets/report";
import type { Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { Sheet } from "../widgets/sheet";
import { CloseUpBox } from "./close_up";
import { CutsceneBar } from "./cutscene_bar";
import { DialogueBox } from "./dialogue_box";
import { Gauges } from "./gauges";
import { MapSheet } from "./map_sheet";
import { QuestionBox } from "./question_box";
import { SceneView } from "./scene_view";
import { middleOf, Tray } from "./tray";
import { VerbMenu } from "./verb_menu";
import type { World } from "./world";

function JournalSheet({ session, onClose }: { session: Session; onClose: () => void }) {
  const answers = useAnswers(session.client, { verb: "journal" }, { verb: "score" }, { verb: "time" });
  // With no goals, its only line says so.
  const hasHeading = answers?.[0]?.cue === "journal" && Boolean(answers[0].text?.includes("\n"));
  return (
    <Sheet title={t("page.tools.journal")} onClose={onClose}>
      <Report events={answers} isHeading={() => hasHeading} hasGoals />
    </Sheet>
  );
}

function Tools({ world: { session, picker, reveals, dialogue, overlay } }: { world: World }) {
  const [sheet, setSheet] = useState<"journal" | "map" | null>(null);
  const { view, standing } = session.client.mirror.value;
  const isHeld = Boolean(overlay.cutscene.value);
  const close = () => setSheet(null);
  const toggleReveal = () => {
    reveals.value = !reveals.value;
  };
  const askAboutSelf = (event: MouseEvent) => {
    dialogue.close();
    picker.touch({ id: view.self, name: standing.name }, middleOf(event));
  };
  return (
    <>
      <nav class="tools" aria-label={t("page.tools.label")}>
        {!settings.textOnly.value && (
          <Button icon="hotspots" pressed={reveals.value} onClick={toggleReveal}>
            {t("page.tools.reveal")}
          </Button>
        )}
        <Button icon="look" onClick={() => session.send({ verb: "look" }, t("page.tools.look"))}>
          {t("page.tools.look")}
        </Button>
        {!standing.spectator && (
          <>
            <Button icon="role" disabled={isHeld} onClick={askAboutSelf}>
              {t("page.tools.me")}
            </Button>
            <Button icon="journal" onClick={() => setSheet("journal")}>
              {t("page.tools.journal")}
            </Button>
            <Button
              icon="hint"
              disabled={isHeld}
              onClick={() => session.send({ verb: "hint" }, t("page.hint"))}
            >
              {t("page.hint")}
            </Button>
          </>
        )}
        <Button icon="map" disabled={isHeld} onClick={() => setSheet("map")}>
          {t("page.map.title")}
        </Button>
      </nav>
      {sheet === "journal" && <JournalSheet session={session} onClose={close} />}
      {sheet === "map" && !isHeld && <MapSheet session={session} onClose={close} />}
    </>
  );
}

// One thing at a time waits for the player below the picture: a dialogue, a question or a cut-scene.
function Prompt({ world }: { world: World }) {
  const { question, cutscene, putOff } = world.overlay;
  if (world.dialogue.pages.value.length > 0) return null;
  if (question.value && putOff.value === undefined)
    return <QuestionBox world={world} question={question.value} />;
  return cutscene.value ? <CutsceneBar world={world} cutscene={cutscene.value} /> : null;
}

function CloseUp({ world }: { world: World }) {
  const closeUp = world.overlay.closeUp.value;
  return closeUp ? <CloseUpBox key={closeUp.thing} world={world} closeUp={closeUp} /> : null;
}

export function PlayScreen({ world }: { world: World }) {
  const menu = world.picker.menu.value;

  useEffect(() => {
    const onKey = ({ key, repeat, isComposing }: KeyboardEvent) => {
      if (key === "Escape" && !repeat && !isComposing && !document.querySelector("dialog[open]"))
        world.escape();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [world]);

  return (
    <>
      <Gauges world={world} />
      {!settings.textOnly.value && <SceneView world={world} />}
      {!settings.textOnly.value && <CloseUp world={world} />}
      <DialogueBox world={world} />
      <Prompt world={world} />
      <Tray world={world} />
      <Tools world={world} />
      {menu && <VerbMenu key={menu} world={world} menu={menu} />}
    </>
  );
}
