import { t } from "../language/words";
import type { Option } from "../protocol/types";
import { Report, useAnswers } from "../widgets/report";
import type { Session } from "../widgets/session";
import { Sheet } from "../widgets/sheet";
import { NewParty, PartyOptions } from "./party_options";

// This sheet offers during a game what the lobby's screen offers before one.
export function PartySheet({ session, onClose }: { session: Session; onClose: () => void }) {
  const { party, name = "" } = session.client.mirror.value.standing;
  const answers = useAnswers(session.client, { verb: "@party" });
  const options = answers?.flatMap((event) => event.options ?? []) ?? [];
  const choose = ({ command, text }: Option) => {
    onClose();
    session.send(command, text);
  };
  return (
    <Sheet title={party ? t("page.lobby.your_party") : t("page.lobby.parties")} onClose={onClose}>
      <Report events={answers} isHeading={(_, next) => !party && next.startsWith("  ")} />
      <PartyOptions
        party={party}
        options={options.filter(({ command }) => command.text !== "new")}
        choose={choose}
      />
      {options.some(({ command }) => command.text === "new") && <NewParty ownName={name} found={choose} />}
    </Sheet>
  );
}
