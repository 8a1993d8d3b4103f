import { lostAnswer } from "../client/orders";
import { t } from "../language/words";
import type { Update } from "../protocol/types";
import type { Session } from "../widgets/session";

const entriesCompared = 200;

// After a break, this tells the player what the connection lost. The server does so only from the
// moment that it noticed, and a socket can look open long after it has died.
export class CatchUp {
  private wasBroken = false;
  private isLooking = false;

  constructor(private readonly session: Session) {}

  noteBreak(): void {
    this.wasBroken = true;
  }

  receive({ welcome, events = [] }: Update): void {
    if (events.some(({ cue }) => cue === lostAnswer)) void this.look();
    if (!welcome || !this.wasBroken) return;
    this.wasBroken = false;
    void this.recap(events.find(({ cue }) => cue === "recap")?.text);
  }

  private recentText(): string {
    const entries = this.session.transcript.entries.peek().slice(-entriesCompared);
    return entries.map(({ event }) => event.text).join("\n");
  }

  private async look(): Promise<void> {
    const { client, transcript } = this.session;
    if (this.isLooking || client.mirror.peek().view.story) return;
    this.isLooking = true;
    const { events = [] } = await client.ask({ verb: "look" });
    this.isLooking = false;
    transcript.add(events.filter(({ kind }) => kind === "room"));
  }

  // A recap has an indented line for each remark. Those after the last that was read may be new.
  private async recap(given = ""): Promise<void> {
    const { client, transcript } = this.session;
    const before = this.recentText().replace(given, "");
    const { events = [] } = await client.ask({ verb: "@recap" });
    const remarks = events
      .flatMap(({ text = "" }) => text.split("\n"))
      .filter((line) => line.startsWith("  "))
      .map((line) => line.trim());
    const lastRead = remarks.map((remark) => before.includes(remark)).lastIndexOf(true);
    const told = this.recentText();
    const { name = "" } = client.mirror.peek().standing;
    const isOwn = (remark: string) => remark.startsWith(name) && /^[\s:,]/.test(remark.slice(name.length));
    const missed = remarks.slice(lastRead + 1).filter((remark) => !told.includes(remark) && !isOwn(remark));
    if (missed.length === 0) return;
    transcript.add([{ kind: "notice", text: [t("page.log.while_away"), ...missed].join("\n  ") }]);
  }
}
