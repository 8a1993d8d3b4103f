import type { ComponentChildren } from "preact";
import { Sheet } from "../widgets/sheet";
import type { HostConsole } from "./console";

// While a task is open, the answer is shown in its sheet and not on the page behind.
export function AnswerLine({ host, isInTask = false }: { host: HostConsole; isInTask?: boolean }) {
  const { text, isRefused } = host.answer.value;
  return (
    <p role="status" class={`host-answer prose ${isInTask ? "" : "last"} ${isRefused ? "bad" : ""}`}>
      {isInTask === Boolean(host.task.value) ? text : null}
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
      <AnswerLine host={host} isInTask />
      {children}
    </Sheet>
  );
}
