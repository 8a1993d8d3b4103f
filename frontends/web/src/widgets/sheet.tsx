import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/words";
import type { Point } from "../protocol/types";
import { shownTranscript } from "./transcript";

// A modal dialog makes the log inert, so the lines that come meanwhile are read out from here.
function NewLines() {
  const transcript = shownTranscript.value;
  const [first] = useState(transcript?.nextId ?? 0);
  const entries = transcript?.entries.value.filter(({ id, own }) => id >= first && !own) ?? [];
  return (
    <div class="unseen" aria-live="polite">
      {entries.slice(-50).map(({ id, event }) => (
        <p key={id}>{event.text}</p>
      ))}
    </div>
  );
}

// The browser's Back closes the top sheet. All sheets share one entry of the history, which stays when
// they close, since taking it out would race with the next to open.
function guardHistory(): void {
  if (history.state !== "sheet") history.pushState("sheet", "");
}

const openSheets: HTMLDialogElement[] = [];

addEventListener("popstate", () => {
  openSheets.at(-1)?.close();
  if (openSheets.length > 1) guardHistory();
});

interface SheetProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  near?: Point; // It makes the sheet a small menu, which on a large screen opens by that point.
  children: ComponentChildren;
}

// A sheet is open for as long as it is rendered. It covers the Command field, so only the player's
// own tap or key may open one.
export function Sheet({ title, onClose, wide, near, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressedOutside = useRef(false);
  const heading = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return undefined;
    element.showModal();
    openSheets.push(element);
    guardHistory();
    return () => {
      openSheets.splice(openSheets.indexOf(element), 1);
      element.close();
    };
  }, []);

  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.style.setProperty("--height", `${element.offsetHeight}px`);
    if (!element.contains(document.activeElement)) element.querySelector("button")?.focus();
  });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog.
    <dialog
      ref={dialog}
      class={`sheet${wide ? " wide" : ""}${near ? " near" : ""}`}
      style={near && { "--x": `${near[0]}px`, "--y": `${near[1]}px` }}
      aria-labelledby={heading}
      onClose={() => dialog.current?.isConnected && onClose()}
      onPointerDown={(event) => {
        isPressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && isPressedOutside.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={heading} dir="auto">
          {title}
        </h2>
        <button type="button" class="quiet cross" aria-label={t("page.close")} onClick={onClose} />
      </div>
      <div class="sheet-body stack" tabIndex={near ? undefined : 0}>
        {children}
      </div>
      <NewLines />
    </dialog>
  );
}
