import { batch, computed, signal } from "@preact/signals";
import { noWords, t } from "../language/words";
import type { Input, Preview, Update, Welcome } from "../protocol/types";
import { WorldAssets } from "./assets";
import { Channel } from "./channel";
import { type Client, isOver, type Status } from "./client";
import { followLanguage, holdChoice, languageWishes, unsentChoice } from "./language_choice";
import { applyUpdate, emptyMirror } from "./mirror";
import { explained, Orders, requestOf } from "./orders";
import { Previews } from "./previews";
import { silentWorld, type Trouble } from "./troubles";
import type { Visit } from "./visit";

// A newcomer's hello says who they want to be.
export interface Wish {
  name: string;
  avatar?: string;
}

export interface SessionListener {
  onPreview(preview: Preview): void; // The session says hello only once enter() is called.
  onUnknownLogin(): void;
  onChangePlayer(): void;
}

const greetingMs = 1000;
const greetingsUntilTrouble = 6;
const lateAnswerMs = 3000;
const mostOrderCharacters = 16_000; // The server refuses far less, and hangs up on far more.
const mostUnanswered = 200;

// A session keeps one player in the game. Whatever is lost on the way is sent again, and is
// carried out once and in order.
export class Session implements Client {
  readonly status = signal<Status>("joining");
  readonly problem = signal(noWords);
  readonly trouble = computed(() => this.problem.value());
  readonly mirror = signal(emptyMirror);
  readonly hasJoined = signal(false);
  readonly assets: WorldAssets;
  readonly identity: string;
  private readonly channel: Channel;
  private readonly orders: Orders;
  private readonly previews: Previews;
  private readonly listeners = new Set<(update: Update) => void>();
  private held?: Update[] = [];
  private wish?: Wish;
  private language?: string; // The last welcome had this one.
  private hasChosenLanguage = false;
  private greetedAs = "";
  private stage: "down" | "previewing" | "greeting" | "in step" = "down";
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly visit: Visit,
    private readonly listener: SessionListener,
  ) {
    this.channel = new Channel(visit.player.visiting ?? visit.invitation.world, () => visit.account, {
      onUp: () => this.onUp(),
      onDown: (trouble) => this.onDown(trouble),
      onUpdate: (update) => this.receive(update),
      onBounce: () => this.onBounce(),
    });
    this.orders = new Orders(visit.readOrders(), (orders) => visit.writeOrders(orders));
    this.previews = new Previews((name) =>
      this.channel.send({ preview: { name, guest: visit.guest, ...languageWishes() } }),
    );
    this.assets = new WorldAssets(
      (request) => this.channel.send(request),
      () => !this.orders.isEmpty,
    );
    this.identity = visit.identity;
  }

  open(): void {
    this.setStatus(this.hasJoined.peek() ? "reconnecting" : "joining");
    this.channel.connection.open();
  }

  close(): void {
    this.channel.connection.close();
    this.pause();
  }

  enter(wish: Wish): void {
    this.wish = wish;
    if (this.stage === "previewing") this.greet();
  }

  // Updates are held until the screens are there to show them.
  release(): void {
    const held = this.held ?? [];
    this.held = undefined;
    for (const update of held) this.tell(update);
  }

  send(input: Input): void {
    this.order(input);
  }

  ask(input: Input): Promise<Update> {
    return new Promise((answer) => this.order(input, answer));
  }

  preview(name?: string): Promise<Preview> {
    return this.previews.ask(name);
  }

  chooseLanguage(code: string): void {
    this.hasChosenLanguage = true;
    followLanguage(code);
    if (this.hasJoined.peek() && !isOver(this.status.peek())) void this.sendLanguage(code);
    else holdChoice(code);
  }

  onUpdate(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  invitationLink = () => this.visit.invitationLink(this.mirror.value.web);
  personalLink = () =>
    this.visit.personalLink(this.mirror.value.web, Boolean(this.mirror.value.standing.rank));
  rejoin = () => this.open();
  changePlayer = () => this.listener.onChangePlayer();

  private async sendLanguage(code: string): Promise<void> {
    const { events = [] } = await this.ask({ verb: "@profile", text: `language ${code}` });
    if (events.some(({ kind }) => kind === "refusal")) followLanguage(this.language);
    this.tell({ events });
  }

  private objectionTo(input: Input): string | undefined {
    if (isOver(this.status.peek())) return t("page.trouble.not_in_game");
    if (JSON.stringify(input).length > mostOrderCharacters) {
      return t("page.trouble.too_long");
    }
    return this.orders.count < mostUnanswered
      ? undefined
      : t("page.trouble.too_many_waiting", { count: mostUnanswered });
  }

  private order(input: Input, asker?: (answer: Update) => void): void {
    const text = this.objectionTo(input);
    if (text) {
      (asker ?? ((update) => this.tell(update)))({ events: [{ kind: "refusal", text }] });
      return;
    }
    const order = this.orders.add(input, asker);
    if (this.stage !== "in step" || order.client !== this.greetedAs) return;
    this.channel.send(requestOf(order));
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (!this.orders.isEmpty) this.channel.connection.probe();
    }, lateAnswerMs);
  }

  // The server may have forgotten the player meanwhile, and a hello would then make a new one.
  private onUp(): void {
    this.stage = "previewing";
    if (this.previews.isIdle) void this.previews.ask();
    else this.previews.resume();
  }

  private onPreview(preview: Preview): void {
    this.previews.receive(preview);
    if (this.stage !== "previewing") return;
    if (!preview.name && this.visit.player.visiting) {
      this.goHome();
      return;
    }
    if (!preview.name) this.assets.showAvatars(preview.avatars ?? {});
    this.problem.value = noWords;
    followLanguage(unsentChoice() ?? preview.language);
    this.listener.onPreview(preview);
  }

  private onDown(trouble: Trouble): void {
    this.pause();
    if (trouble.cause === "passing") this.interrupt(trouble);
    else this.setStatus("failed", trouble.text);
    if (trouble.cause === "login") this.listener.onUnknownLogin();
  }

  private onBounce(): void {
    this.interrupt(silentWorld(this.channel.world));
    if (this.stage === "in step") this.greet();
    if (this.stage !== "previewing") return;
    if (this.visit.player.visiting && this.orders.isEmpty) this.goHome();
    else if (this.previews.isIdle) void this.previews.ask();
  }

  // The world that a player set out from knows where they are, or has taken them back.
  private goHome(): void {
    this.moveTo(this.visit.invitation.world);
    this.onUp();
  }

  private greet(tries = 1): void {
    if (tries === greetingsUntilTrouble) this.interrupt(silentWorld(this.channel.world));
    this.stage = "greeting";
    this.greetedAs = this.orders.client;
    const { guest } = this.visit;
    const resume = this.visit.hasSeenOpening;
    this.channel.send({
      hello: { client: this.greetedAs, ...this.wish, ...languageWishes(), guest, resume, draws: true },
    });
    this.assets.pause();
    this.assets.refresh();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.greet(tries + 1), greetingMs);
  }

  private receive(update: Update): void {
    if (update.preview) this.onPreview(update.preview);
    else if (update.catalogue || update.chunk) this.assets.receive(update);
    else if (update.bye) this.onBye(update);
    else if (this.stage !== "previewing") batch(() => this.follow(update));
  }

  private follow(update: Update): void {
    const { mirror, hasMissedNews } = applyUpdate(this.mirror.peek(), update);
    this.mirror.value = mirror;
    const isRepeat = update.welcome && this.stage === "in step";
    if (isRepeat)
      this.assets.refresh(); // It may be for another game, or an edited world.
    else if (update.welcome) this.onWelcome();
    if (update.welcome) this.noteLanguage(update.welcome, Boolean(isRepeat));
    const { name } = mirror.standing;
    if (name && name !== this.visit.player.name) this.visit.note({ name });
    const order = this.orders.settle(this.greetedAs, update);
    if ((isRepeat && !order) || order?.isQuiet) this.tell({ ...update, events: undefined });
    else this.tell(order ? explained(update, order) : update);
    const isOtherClient = this.orders.client !== this.greetedAs;
    if (this.stage === "in step" && (hasMissedNews || update.again || isOtherClient)) this.greet();
  }

  private onWelcome(): void {
    this.stage = "in step";
    this.hasJoined.value = true;
    this.visit.hasSeenOpening = true;
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const order of this.orders.toRepeat(this.greetedAs)) this.channel.send(requestOf(order));
    this.setStatus("playing");
  }

  // A choice that was made after the hello had left is sent by itself.
  private noteLanguage({ language }: Welcome, isRepeat: boolean): void {
    const choice = unsentChoice();
    holdChoice(undefined);
    this.hasChosenLanguage ||= choice !== undefined || (isRepeat && language !== this.language);
    this.language = language;
    followLanguage(choice ?? language);
    if (choice && choice !== language) void this.sendLanguage(choice);
  }

  private onBye(update: Update): void {
    this.orders.settle(this.greetedAs, update);
    const last = update.events?.at(-1);
    if (last?.cue === "portal" && last.words) {
      this.moveTo(last.words);
      this.greet();
      return;
    }
    this.close();
    // The host may yet put this very account on the allow list.
    if (this.visit.player.isNew) this.visit.note({ isNew: false });
    this.orders.abandon(update);
    this.visit.hasSeenOpening = false;
    this.tell(update);
    this.setStatus("left", () => last?.text ?? "");
  }

  private moveTo(world: string): void {
    // Sent again, the very order that led here would be carried out in the next world too.
    const lost: Update = {
      events: [{ kind: "notice", text: t("page.trouble.lost_in_crossing") }],
    };
    if (this.orders.abandon(lost) > 0) this.tell(lost);
    this.stage = "previewing";
    this.visit.hasSeenOpening = false;
    this.channel.world = world;
    if (this.hasChosenLanguage) holdChoice(this.language); // The next world does not know of it.
    this.mirror.value = { ...this.mirror.peek(), web: {} }; // No personal link may lead to the last world's site.
    this.assets.leaveWorld();
    this.visit.note({ visiting: world === this.visit.invitation.world ? undefined : world });
  }

  private pause(): void {
    this.stage = "down";
    clearTimeout(this.timer);
    this.previews.pause();
    this.assets.pause();
  }

  private interrupt({ text }: Trouble): void {
    this.setStatus(this.hasJoined.peek() ? "reconnecting" : "joining", text);
  }

  private setStatus(status: Status, problem = noWords): void {
    batch(() => {
      this.status.value = status;
      this.problem.value = problem;
    });
  }

  // One screen's fault must not keep an update from the others.
  private tell(update: Update): void {
    this.held?.push(update);
    for (const listener of this.held ? [] : [...this.listeners]) {
      try {
        listener(update);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
