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
  const title = `Whisper to ${to.name}`;
  const send = (text: string) => {
    const isWatching = session.client.mirror.value.standing.spectator;
    session.send(to.id && !isWatching ? { verb: "whisper", target: to.id, text } : `@${to.name} ${text}`);
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <WordsForm label={title} send={send} />
    </Sheet>
  );
}
