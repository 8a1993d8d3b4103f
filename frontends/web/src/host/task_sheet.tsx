import type { ComponentChildren } from "preact";
import { Sheet } from "../widgets/sheet";
import type { HostConsole } from "./console";

export function AnswerLine({ host, isShown = true }: { host: HostConsole; isShown?: boolean }) {
  const { text, isRefused } = host.answer.value;
  return (
    <p role="status" class={`host-answer prose ${isRefused ? "bad" : ""}`}>
      {isShown && text}
    </p>
  );
}

interface TaskSheetProps {
  host: HostConsole;
  title: string;
  children: ComponentChildren;
}

export function TaskSheet({ host, title, children }: TaskSheetProps) {
  return (
    <Sheet title={title} onClose={() => host.open(null)}>
      <AnswerLine host={host} />
      {children}
    </Sheet>
  );
}
