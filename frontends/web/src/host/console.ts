import { signal } from "@preact/signals";
import type { Client } from "../client/client";
import { t } from "../language/words";
import type { Aids, Group, Member, Overview } from "../protocol/overview";
import type { GameEvent, Update } from "../protocol/types";
import { downloadDocument } from "../widgets/download";
import { kept } from "../widgets/kept";

// A target is whom a command is for: a group, one player, or everybody.
export interface Target {
  word: string; // Commands know it by this.
  name: string;
}

export type Task =
  | { kind: "invite" | "log" | "announce" }
  | { kind: "hint" | "goal"; target: Target }
  | { kind: "give"; players: string[] }
  | { kind: "group"; id: string }
  | { kind: "player" | "rename"; name: string }
  | {
      kind: "confirm";
      title: string;
      warning: string;
      verb: string;
      line: string;
      losesResults?: boolean;
      offersLock?: boolean;
    };

export interface Answer {
  text: string;
  isRefused: boolean;
}

const pauseBetweenPolls = 2000;
const noAnswer: Answer = { text: "", isRefused: false };

export const hidesSpoilers = kept("localStorage", "host.hidesSpoilers", false);

export const everybody: Target = { word: "all", name: "" };
export const nameOf = (group: Group): string => group.name ?? t("page.host.open_game");
export const groupTarget = (group: Group): Target => ({ word: group.id, name: nameOf(group) });
export const playerTarget = (name: string): Target => ({ word: `@${name}`, name });
export const isPlaying = (member: Member): boolean => Boolean(member.connected && !member.spectator);

// What follows an event's first line repeats the cards, or gives the game away.
function answerOf(events: GameEvent[]): Answer {
  return {
    text: events.map(({ text = "" }) => text.split("\n")[0]).join(" "),
    isRefused: events.some(({ kind }) => kind === "refusal"),
  };
}

// The console keeps the overview fresh, and carries out what the host asks for.
export class HostConsole {
  readonly overview = signal<Overview | null>(null);
  readonly refusal = signal(""); // It says why there is no overview.
  readonly isLocked = signal(false); // No new players can join.
  readonly answer = signal(noAnswer);
  readonly task = signal<Task | null>(null);
  private isBusy = false;

  constructor(
    readonly client: Client,
    private readonly showGame: () => void,
  ) {}

  // The next poll waits for the answer to the last, so none pile up while the connection is down.
  start(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    const poll = async (isFirst: boolean) => {
      if (isFirst || !document.hidden) await this.refresh();
      if (isStopped) return;
      timer = setTimeout(poll, pauseBetweenPolls, false);
      if (isFirst && this.overview.peek()?.visiting) await this.act("back");
    };
    void poll(true);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }

  // The link is for the projector, where a command would be a way to address the class.
  get showsCommands(): boolean {
    const showsLink =
      this.task.value?.kind === "invite" || !this.overview.value?.groups?.some(({ dealt }) => dealt);
    return !showsLink && !hidesSpoilers.value;
  }

  isBanned(name: string): boolean {
    return Boolean(this.overview.value?.banned?.includes(name));
  }

  open(task: Task | null): void {
    this.answer.value = noAnswer;
    this.task.value = task;
  }

  // A refusal leaves the task open, with what was typed. A double click counts once.
  async act(line: string, { staysOpen = false } = {}): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    const { events = [] } = await this.ask(line);
    const answer = answerOf(
      events.map((event) => (event.kind === "document" ? downloadDocument(event) : event)),
    );
    await this.refresh();
    this.isBusy = false;
    this.answer.value = answer;
    if (!answer.isRefused && !staysOpen) this.task.value = null;
    return !answer.isRefused;
  }

  async lookIn({ word }: Target): Promise<void> {
    if (await this.act(`look ${word}`)) this.showGame();
  }

  async aidsFor({ word }: Target): Promise<Aids> {
    return (await this.ask(`poll ${word}`)).overview?.aids ?? {};
  }

  private ask(text: string): Promise<Update> {
    return this.client.ask({ verb: "@mod", text });
  }

  private async refresh(): Promise<void> {
    const { overview, events = [] } = await this.ask("poll");
    this.refusal.value = overview ? "" : answerOf(events).text;
    if (!overview) return;
    this.overview.value = overview;
    this.isLocked.value = events.some(({ cue }) => cue === "unlisted");
  }
}
