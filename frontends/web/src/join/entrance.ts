import { batch, signal } from "@preact/signals";
import {
  fragmentOf,
  type Invitation,
  isConfidential,
  isLoopback,
  type Login,
  readLink,
} from "../client/invitation";
import { followLanguage, holdChoice } from "../client/language_choice";
import {
  forget,
  gameOf,
  idOf,
  likelyPlayer,
  newPlayer,
  noteUnknown,
  type Player,
  playersFor,
} from "../client/players";
import { Session, type Wish } from "../client/session";
import { device } from "../client/storage";
import { plainHttp } from "../client/troubles";
import { Visit } from "../client/visit";
import { languageOf } from "../language/packs";
import { noWords, t, type Wording } from "../language/words";
import type { Preview } from "../protocol/types";
import { freeNameLike } from "./free_name";

const noLink = () => t("page.join.no_link");
const cutShort = () => t("page.join.cut_short");

// Whoever made a link knows its key, so a newcomer must not be led to start a player under it. Only
// `stanze web` makes such a link in good faith, for the host's own browser.
function isPlanted({ login, isNew, game }: Player): boolean {
  const isFromLink = login.kind !== "own" && !isNew && !game;
  return isFromLink && !(login.kind === "invited" && isLoopback(location.href));
}

// The figures stay in their order, whichever the server now suggests.
function relabelled(shown: Preview["avatars"], now: Preview["avatars"]): Preview["avatars"] {
  if (!shown?.costumes) return now;
  const costumes = shown.costumes.map((old) => now?.costumes?.find(({ id }) => id === old.id) ?? old);
  return { ...shown, costumes };
}

// The entrance decides who plays in this tab, and gets them as far as the game.
export class Entrance {
  readonly invitation?: Invitation;
  readonly offeredName?: string;
  readonly obstacle?: Wording; // It says why this page cannot lead into any game.
  readonly session = signal<Session | undefined>(undefined);
  readonly preview = signal<Preview | undefined>(undefined); // Only a newcomer has one.
  readonly isNewcomer = signal(false);
  readonly note = signal(noWords);
  readonly objection = signal("");
  readonly suggestion = signal(""); // The game would take this name instead.
  readonly isTaken = signal(false); // The name is well made, but somebody has it.
  readonly wish = signal<Wish | undefined>(undefined); // It is set once Play has been pressed.
  readonly others = signal<Player[]>([]);

  // The tab went straight into the game, so the one who is looking may be somebody else.
  readonly isUnconfirmed = signal(false);

  private hasEntered = false;
  private replaced?: Player;

  constructor() {
    const link = readLink(location.hash);
    const invitation = link.invitation ?? readLink(String(device.read("invitation") ?? "")).invitation;
    if (link.isCutShort || !invitation) {
      if (/[#&](key|guest)=/.test(location.hash)) history.replaceState(null, "", location.pathname);
      this.obstacle = link.isCutShort ? cutShort : noLink;
      return;
    }
    // What stays in the address bar can be shared or bookmarked, and gives no player away.
    history.replaceState(null, "", fragmentOf(invitation));
    this.invitation = invitation;
    this.offeredName = link.name;
    const language = languageOf(link.language);
    if (language) this.chooseLanguage(language.code);
    if (!invitation.token && !isConfidential(location.href)) {
      this.obstacle = plainHttp.text;
      return;
    }
    const ofTab = Visit.playerOfTab(invitation);
    const player = link.login ? { login: link.login } : likelyPlayer(invitation, ofTab);
    this.isUnconfirmed.value = player !== ofTab;
    this.begin(player ?? newPlayer(invitation));
  }

  close(): void {
    this.session.peek()?.close();
  }

  // This works before the connection is up, too.
  async play(wish: Wish): Promise<void> {
    const session = this.session.peek();
    if (!session) return;
    this.wish.value = wish;
    this.objection.value = "";
    this.suggestion.value = "";
    this.isTaken.value = false;
    const { name, objection, avatars } = await session.preview(wish.name);
    if (name || session !== this.session.peek() || wish !== this.wish.peek()) return;
    if (objection) {
      this.wish.value = undefined;
      this.objection.value = objection;
      const like = await freeNameLike(wish.name, session);
      if (this.objection.peek() !== objection) return;
      this.suggestion.value = like.name;
      this.isTaken.value = like.isNumbered;
      return;
    }
    const suggested = (this.preview.peek()?.avatars ?? avatars)?.costumes?.[0]?.id;
    this.hasEntered = true;
    this.isUnconfirmed.value = false;
    this.wish.value = { avatar: wish.avatar ?? suggested, name: wish.name };
    session.enter(this.wish.value);
  }

  // The title comes again, in that language.
  chooseLanguage(code: string): void {
    const session = this.session.peek();
    this.objection.value = "";
    if (session) {
      session.chooseLanguage(code);
      void session.preview();
    } else {
      holdChoice(code);
      followLanguage(code);
    }
  }

  logIn(login: Login): void {
    this.continueAs({ login });
  }

  continueAs(player: Player): void {
    this.reset();
    this.begin(player);
  }

  // An account that was made here and never played is as good as a new one.
  changePlayer(): void {
    const { invitation } = this;
    if (!invitation) return;
    this.reset();
    Visit.end();
    const unused = playersFor(invitation).find(({ name, game }) => !name && game === gameOf(invitation));
    this.begin(unused ?? newPlayer(invitation));
  }

  forget(player: Player): void {
    forget(player);
    this.others.value = this.others.peek().filter((other) => other !== player);
  }

  private reset(): void {
    this.note.value = noWords;
    this.objection.value = "";
    this.wish.value = undefined;
    this.isUnconfirmed.value = false;
    this.replaced = undefined;
  }

  private begin(player: Player | undefined): void {
    const { invitation } = this;
    if (!invitation) return;
    this.close();
    this.hasEntered = false;
    const session: Session | undefined =
      player &&
      new Session(new Visit(invitation, player), {
        onPreview: (preview) => session && this.onPreview(session, preview),
        onUnknownLogin: () => session && this.onUnknownLogin(session),
        onChangePlayer: () => this.changePlayer(),
      });
    batch(() => {
      this.session.value = session;
      this.preview.value = undefined;
      this.isNewcomer.value = Boolean(player && !player.name && (player.isNew || player.game));
      this.others.value = playersFor(invitation).filter(
        (other) => other.name && ![player, this.replaced].some((any) => any && idOf(any) === idOf(other)),
      );
    });
    session?.open();
    const wish = this.wish.peek();
    if (wish) void this.play(wish);
  }

  private onPreview(session: Session, preview: Preview): void {
    const { visit } = session;
    const { invitation, player } = visit;
    device.write("invitation", fragmentOf(invitation));
    // Only now is it certain that the invitation is this game's, and that the game lacks them.
    if (this.replaced) noteUnknown(this.replaced, invitation);
    this.replaced = undefined;
    const isMeantAsNew = !this.hasEntered && (this.preview.peek() || this.wish.peek());
    if (preview.name && isMeantAsNew && player.login.kind !== "own") {
      this.begin(newPlayer(invitation)); // Another tab has played with this account meanwhile.
    } else if (preview.name) {
      this.hasEntered = true;
      visit.note({ name: preview.name, isNew: false, unknownTo: undefined });
      session.enter({ name: preview.name });
    } else if (player.name || isPlanted(player)) {
      this.replace(player, invitation);
    } else {
      visit.note({ isNew: false });
      this.preview.value = { ...preview, avatars: relabelled(this.preview.peek()?.avatars, preview.avatars) };
      this.isNewcomer.value = true;
      const wish = this.wish.peek();
      if (wish && this.hasEntered) session.enter(wish);
    }
  }

  private onUnknownLogin({ visit: { player, invitation }, problem }: Session): void {
    if (player.login.kind === "own") {
      this.note.value = problem.peek();
      Visit.end();
      this.begin(undefined);
    } else if (!player.isNew) {
      this.replace(player, invitation);
    }
  }

  // A new player gets a new login, which the old one's personal link does not open.
  private replace(player: Player, invitation: Invitation): void {
    if (this.hasEntered) this.wish.value = undefined;
    this.replaced = player;
    if (player.name && player.game !== undefined && player.game !== gameOf(invitation)) {
      this.note.value = noWords;
    } else if (player.name) {
      this.note.value = () => t("page.join.forgotten", { name: player.name });
    } else if (!player.game) {
      this.note.value = () => t("page.join.bad_personal_link");
    }
    Visit.end();
    this.begin(newPlayer(invitation) ?? { login: player.login });
  }
}
