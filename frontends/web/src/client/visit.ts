import type { WebAddress } from "../protocol/types";
import { fragmentOf, type Invitation, isConfidential } from "./invitation";
import type { Order } from "./orders";
import { gameOf, idOf, type Player, remember } from "./players";
import { randomWord } from "./random";
import { clearScreens, tab } from "./storage";
import type { Account } from "./stream";

interface Stay {
  world: string;
  player: Player;
  identity: string;
  hasSeenOpening?: boolean;
}

function earlierStay(): Stay | undefined {
  const stay = tab.read("stay") as Stay | undefined;
  return stay?.player?.login ? stay : undefined;
}

// A visit is one player's stay in one tab: who they are, and all that has to outlast a reload.
export class Visit {
  isRemembered = true; // The device will know this player next time.
  private readonly stay: Stay;

  constructor(
    readonly invitation: Invitation,
    player: Player,
  ) {
    const { world } = invitation;
    const earlier = earlierStay();
    const same = earlier?.world === world && idOf(earlier.player) === idOf(player) ? earlier : undefined;
    if (!same) Visit.end();
    this.stay = { ...(same ?? { world, identity: randomWord(12) }), player };
    tab.write("stay", this.stay);
  }

  // On a shared server, a link to another world must not take this tab's login there unasked.
  static playerOfTab({ world, token }: Invitation): Player | undefined {
    const stay = earlierStay();
    return token || stay?.world === world ? stay?.player : undefined;
  }

  static end(): void {
    tab.write("stay", undefined);
    tab.write("orders", undefined);
    clearScreens();
  }

  get player(): Player {
    return this.stay.player;
  }

  get identity(): string {
    return this.stay.identity;
  }

  get hasSeenOpening(): boolean {
    return Boolean(this.stay.hasSeenOpening);
  }

  set hasSeenOpening(hasSeen: boolean) {
    this.stay.hasSeenOpening = hasSeen;
    tab.write("stay", this.stay);
  }

  get account(): Account {
    const { login, isNew } = this.player;
    const { domain = "", anonymous = "", token } = this.invitation;
    if (login.kind === "guest") return { domain: anonymous };
    if (login.kind === "invited") {
      return {
        domain,
        user: login.user,
        password: login.key,
        token: isNew ? token : undefined,
        isPrivate: true,
      };
    }
    const [user, home = ""] = login.address.split("@");
    return { domain: home, user, password: login.password };
  }

  get guest(): string | undefined {
    return this.player.login.kind === "guest" ? this.player.login.secret : undefined;
  }

  // The device learns of a player only once their login has worked, so a bad link replaces nothing.
  note(news: Partial<Player>): void {
    this.stay.player = { ...this.player, ...news, game: gameOf(this.invitation) };
    tab.write("stay", this.stay);
    this.isRemembered = remember(this.player);
  }

  readOrders(): Order[] {
    const orders = tab.read("orders");
    return Array.isArray(orders) ? orders : [];
  }

  // Orders matter more than what the screens have kept.
  writeOrders(orders: Order[]): void {
    if (tab.write("orders", orders)) return;
    clearScreens();
    tab.write("orders", orders);
  }

  // The server's address works from other devices, where this page's own may be on loopback.
  private baseOfLinks(web: WebAddress): string {
    const own = location.origin + location.pathname;
    const isOurs = !this.player.visiting && /^https?:\/\/[^#]+$/.test(web.url ?? "");
    return isOurs && web.url ? web.url : own;
  }

  invitationLink(web: WebAddress): string {
    return this.baseOfLinks(web) + fragmentOf(this.invitation);
  }

  // Whoever overheard a moderator's key could log in with it where rank is honoured.
  personalLink(web: WebAddress, hasRank: boolean): string | null {
    const base = this.baseOfLinks(web);
    const { login } = this.player;
    const isExposed = hasRank && !(isConfidential(base) && isConfidential(location.href));
    return login.kind === "own" || isExposed ? null : base + fragmentOf(this.invitation, login);
  }
}
