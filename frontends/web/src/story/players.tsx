import { useEffect, useState } from "preact/hooks";
import { t } from "../language/words";
import { costumeOf } from "../media/costumes";
import { Figure } from "../media/picture";
import type { Person } from "../protocol/types";
import { SceneCanvas } from "../scene/scene_canvas";
import type { Stage } from "../scene/stage";
import type { Session } from "../widgets/session";
import { settings } from "../widgets/settings";

interface PlayersProps {
  session: Session;
  choose: (person: Person) => void;
}

// Each of the others in the room is a button that whispers to them.
export function PlayerStrip({ session: { client }, choose }: PlayersProps) {
  const { view, figure } = client.mirror.value;
  const others = (view.people ?? []).filter(({ id }) => id !== view.self);
  if (others.length === 0) return null;
  return (
    <ul class="story-players" aria-label={t("page.story.also_here")}>
      {others.map((person) => (
        <li key={person.id}>
          <button
            type="button"
            class="quiet"
            aria-label={t("page.people.whisper_to", { name: person.name })}
            onClick={() => choose(person)}
          >
            {!settings.textOnly.value && (
              <Figure
                assets={client.assets}
                costume={costumeOf(person, client.assets.catalogue.value, figure)}
              />
            )}
            <bdi>{person.name}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
}

const longestBubble = 120;

// Gives each speaker's last words, for about as long as they take to read.
function useSpeech(stage: Stage): ReadonlyMap<string, { words: string }> {
  const [speech, setSpeech] = useState(new Map<string, { words: string }>());
  useEffect(
    () =>
      stage.onEvents((events) => {
        for (const { kind, actor, words = "" } of events) {
          if (kind !== "said" || !actor) continue;
          const characters = [...words];
          const line = {
            words:
              characters.length > longestBubble ? `${characters.slice(0, longestBubble).join("")}…` : words,
          };
          setSpeech((all) => new Map(all).set(actor, line));
          const expire = () => setSpeech((all) => new Map([...all].filter(([, other]) => other !== line)));
          setTimeout(expire, 3000 + 60 * line.words.length);
        }
      }),
    [stage],
  );
  return speech;
}

// The log and the strip say all that these do, so a screen reader passes them over.
function Labels({ stage }: { stage: Stage }) {
  const speech = useSpeech(stage);
  const people = [...stage.hotspots.value.values()].filter(({ kind, inView }) => kind === "person" && inView);
  return (
    <div class="story-labels" aria-hidden="true">
      {people.map(({ key, name, head, box }) => (
        <div
          key={key}
          style={{ "--x": `${head.x}px`, "--head": `${head.y}px`, "--foot": `${box.y + box.height}px` }}
        >
          <bdi class="story-name">{name}</bdi>
          {speech.has(key) && <bdi class="story-bubble">{speech.get(key)?.words}</bdi>}
        </div>
      ))}
    </div>
  );
}

export function PlayerScene({ session, stage, choose }: PlayersProps & { stage: Stage }) {
  const { view } = session.client.mirror.value;
  return (
    <div class="story-room">
      <SceneCanvas
        stage={stage}
        onTap={({ hotspot }) => {
          const person = view.people?.find(({ id }) => id === hotspot?.id && id !== view.self);
          if (person) choose(person);
        }}
      >
        <Labels stage={stage} />
      </SceneCanvas>
    </div>
  );
}
