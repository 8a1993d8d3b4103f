import { t } from "../language/words";
import type { GameEvent } from "../protocol/types";

// The type is one that no browser shows, so a file's markup can never run as this page.
export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Saves a `document` event, and gives the notice that takes its place.
export function downloadDocument({ cue = "stanze.txt", text = "" }: GameEvent): GameEvent {
  download(cue, text.endsWith("\n") ? text : `${text}\n`);
  return { kind: "notice", text: t("page.downloaded", { file: cue }) };
}
