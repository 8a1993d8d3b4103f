import { useState } from "preact/hooks";
import { locale, t } from "../language/words";
import { costumeOf } from "../media/costumes";
import { Figure } from "../media/picture";
import type { Person } from "../protocol/types";
import { Button } from "../widgets/button";
import { Report, useAnswers, useOutcome } from "../widgets/report";
import { settings } from "../widgets/settings";
import { Sheet } from "../widgets/sheet";
import { WhisperSheet } from "../widgets/whisper_sheet";
import type { SheetProps } from "./sheets";

function PlayerSheet({ session, onClose, player }: SheetProps & { player: Person }) {
  const { client } = session;
  const { name = "" } = player;
  const [isWhispering, setWhispering] = useState(false);
  // Without the @, a name such as "avatar" would be taken for a change to the asker's own profile.
  const profile = useAnswers(client, { verb: "@profile", text: `@${name}` });
  const [act, outcome] = useOutcome(client);
  if (isWhispering) return <WhisperSheet session={session} to={player} onClose={onClose} />;
  return (
    <Sheet title={name} onClose={onClose}>
      <Report events={profile} isHeading={(line) => line === name} />
      <div class="row">
        <Button icon="talk" onClick={() => setWhispering(true)}>
          {t("page.people.whisper")}
        </Button>
        <Button onClick={() => act({ verb: "@ignore", text: name })}>{t("page.people.ignore")}</Button>
        <Button onClick={() => act({ verb: "@unignore", text: name })}>{t("page.people.unignore")}</Button>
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
    (one, other) =>
      groupOf(one) - groupOf(other) || (one.name ?? "").localeCompare(other.name ?? "", locale.value),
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
          <bdi>{person.name}</bdi>{" "}
          <span class="muted">{isSelf ? t("page.people.you") : person.busy?.text}</span>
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
    <Sheet title={t("page.header.people")} onClose={onClose}>
      <div class="row">
        <Button icon="role" onClick={() => open("profile")}>
          {t("page.profile.title")}
        </Button>
        <Button icon="crew" onClick={() => open("party")}>
          {standing.party ? t("page.lobby.your_party") : t("page.lobby.parties")}
        </Button>
      </div>
      <h3>{t("page.people.here")}</h3>
      <ul class="people">
        {people.map((person) => (
          <li key={person.id}>{rowOf(person)}</li>
        ))}
      </ul>
      <Report events={playing} />
    </Sheet>
  );
}
