import "./play_screen.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../widgets/button";
import { Report, useAnswers } from "../widgets/report";
import type { Session } from "../widgets/session";
import { settings } from "../widgets/settings";
import { Sheet } from "../widgets/sheet";
import { DialogueBox } from "./dialogue_box";
import { MapSheet } from "./map_sheet";
import { SceneView } from "./scene_view";
import { middleOf, Tray } from "./tray";
import { VerbMenu } from "./verb_menu";
import type { World } from "./world";

function JournalSheet({ session, onClose }: { session: Session; onClose: () => void }) {
  const answers = useAnswers(session.client, { verb: "journal" }, { verb: "score" }, { verb: "time" });
  return (
    <Sheet title="Journal" onClose={onClose}>
      <Report events={answers} title="Journal" hasGoals />
    </Sheet>
  );
}

function Tools({ world: { session, picker, reveals, dialogue } }: { world: World }) {
  const [sheet, setSheet] = useState<"journal" | "map" | null>(null);
  const { view, standing } = session.client.mirror.value;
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
      <nav class="tools" aria-label="Game">
        {!settings.textOnly.value && (
          <Button icon="hotspots" pressed={reveals.value} onClick={toggleReveal}>
            Reveal
          </Button>
        )}
        <Button icon="look" onClick={() => session.send({ verb: "look" }, "Look")}>
          Look
        </Button>
        {!standing.spectator && (
          <>
            <Button icon="role" onClick={askAboutSelf}>
              Me
            </Button>
            <Button icon="journal" onClick={() => setSheet("journal")}>
              Journal
            </Button>
            <Button icon="hint" onClick={() => session.send({ verb: "hint" }, "Hint")}>
              Hint
            </Button>
          </>
        )}
        <Button icon="map" onClick={() => setSheet("map")}>
          Map
        </Button>
      </nav>
      {sheet === "journal" && <JournalSheet session={session} onClose={close} />}
      {sheet === "map" && <MapSheet session={session} onClose={close} />}
    </>
  );
}

export function PlayScreen({ world }: { world: World }) {
  const menu = world.picker.menu.value;

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === "Escape" && !document.querySelector("dialog[open]") && !world.picker.letGo()) {
        world.dialogue.close();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [world]);

  return (
    <>
      {!settings.textOnly.value && <SceneView world={world} />}
      <DialogueBox world={world} />
      <Tray world={world} />
      <Tools world={world} />
      {menu && <VerbMenu key={menu} world={world} menu={menu} />}
    </>
  );
}
