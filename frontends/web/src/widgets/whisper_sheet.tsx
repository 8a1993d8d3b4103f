import { useRef, useState } from "preact/hooks";
import { t } from "../language/words";
import type { Id } from "../protocol/types";
import type { Session } from "./session";
import { Sheet } from "./sheet";
import { WordsForm } from "./words_form";

interface WhisperProps {
  session: Session;
  to: { id?: Id; name?: string }; // A spectator has a name, and no id.
  onClose: () => void;
}

export function WhisperSheet({ session, to, onClose }: WhisperProps) {
  const title = t("page.people.whisper_to", { name: to.name });
  const [objection, setObjection] = useState("");
  const isSending = useRef(false);

  // The sheet keeps the words until they have been delivered.
  const send = async (text: string) => {
    if (isSending.current) return;
    const { mirror } = session.client;
    const byId = to.id && !mirror.peek().standing.spectator;
    const input = byId ? { verb: "whisper", target: to.id, text } : `@${to.name} ${text}`;
    isSending.current = true;
    const { events = [] } = await session.client.ask(input);
    isSending.current = false;
    const refusal = events.find(({ kind }) => kind === "refusal");
    if (refusal) {
      const hasGone = byId && !mirror.peek().view.people?.some(({ id }) => id === to.id);
      setObjection(hasGone ? t("page.people.has_gone", { name: to.name }) : (refusal.text ?? ""));
      return;
    }
    session.begin(input);
    session.transcript.add(events);
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <WordsForm label={title} send={send} />
      <p role="alert" class="outcome prose bad">
        {objection}
      </p>
    </Sheet>
  );
}
