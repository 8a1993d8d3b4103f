import { useState } from "preact/hooks";
import { costumeOf } from "../media/costumes";
import { Figure } from "../media/picture";
import type { Person } from "../protocol/types";
import { Button } from "../widgets/button";
import { Report, useAnswers, useOutcome } from "../widgets/report";
import { settings } from "../widgets/settings";
import { Sheet } from "../widgets/sheet";
import { WhisperSheet } from "../widgets/whisper_sheet";
import type { SheetProps } from "./sheets";

// The server would take such a name for a change to the asker's own profile.
const profileWords = /^(name|pronouns|description|avatar|delete)$/i;

function PlayerSheet({ session, onClose, player }: SheetProps & { player: Person }) {
  const { client } = session;
  const { name = "" } = player;
  const [isWhispering, setWhispering] = useState(false);
  const questions = profileWords.test(name) ? [] : [{ verb: "@profile", text: name }];
  const profile = useAnswers(client, ...questions);
  const [act, outcome] = useOutcome(client);
  if (isWhispering) return <WhisperSheet session={session} to={player} onClose={onClose} />;
  return (
    <Sheet title={name} onClose={onClose}>
      <Report events={profile} title={name} />
      <div class="row">
        <Button icon="talk" onClick={() => setWhispering(true)}>
          Whisper
        </Button>
        <Button onClick={() => act({ verb: "@ignore", text: name })}>Ignore</Button>
        <Button onClick={() => act({ verb: "@unignore", text: name })}>Stop ignoring</Button>
      </div>
      {outcome}
    </Sheet>
  );
}

export function PeopleSheet(props: SheetProps) {
  const { session, open, onClose } = props;
  const { client } = session;
  const { view, standing, figure } = client.mirror.value;
  const [chosen, setChosen] = useState<Person | null>(null);

  // A command would be typed into a story.
  const playing = useAnswers(client, view.story ? "@who" : { verb: "who" });
  if (chosen) return <PlayerSheet {...props} player={chosen} />;

  const groupOf = ({ id, player }: Person) => (id === view.self ? 0 : player ? 2 : 1);
  const people = [...(view.people ?? [])].sort(
    (one, other) => groupOf(one) - groupOf(other) || (one.name ?? "").localeCompare(other.name ?? ""),
  );

  const rowOf = (person: Person) => {
    const isSelf = person.id === view.self && !standing.watching;
    const row = (
      <>
        {!settings.textOnly.value && (
          <Figure
            class="likeness"
            assets={client.assets}
            costume={costumeOf(person, client.assets.catalogue.value, figure)}
          />
        )}
        <span>
          <bdi>{person.name}</bdi> <span class="muted">{isSelf ? "(you)" : person.busy?.text}</span>
        </span>
      </>
    );
    return person.player ? (
      <button type="button" class="person" onClick={() => (isSelf ? open("profile") : setChosen(person))}>
        {row}
      </button>
    ) : (
      <div class="person">{row}</div>
    );
  };

  return (
    <Sheet title="People" onClose={onClose}>
      <div class="row">
        <Button icon="role" onClick={() => open("profile")}>
          Your profile
        </Button>
        <Button icon="crew" onClick={() => open("party")}>
          {standing.party ? "Your party" : "Parties"}
        </Button>
      </div>
      <h3>Who is here</h3>
      <ul class="people">
        {people.map((person) => (
          <li key={person.id}>{rowOf(person)}</li>
        ))}
      </ul>
      <Report events={playing} />
    </Sheet>
  );
}
