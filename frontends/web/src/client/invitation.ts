// An invitation is what a link's fragment says about a world.
export interface Invitation {
  world: string; // It is the coordinator's domain.
  domain?: string; // A private server has this domain, and makes accounts for the token.
  token?: string;
  anonymous?: string; // A shared server lets anybody log in at this domain.
}

// A login is a user and a key on a private server, a guest's secret, or an account of one's own.
export type Login =
  | { kind: "invited"; user: string; key: string }
  | { kind: "guest"; secret: string }
  | { kind: "own"; address: string; password: string };

export interface Link {
  invitation?: Invitation;
  login?: Login; // Only a personal link has one.
  name?: string; // It is offered to a newcomer.
  language?: string; // Whoever opens the link has chosen it.
  isCutShort?: boolean;
}

export const secretLength = 26;
const tokenLength = 16;
const isDomain = (text: string) => /^[^\s@/<>&'"]+$/.test(text);

export function readLink(fragment: string): Link {
  const keys = new URLSearchParams(fragment.replace(/^#/, ""));
  const field = (name: string) => keys.get(name) ?? "";
  const [token, domain, user, key] = [field("invite"), field("domain"), field("user"), field("key")];
  const [world, anonymous, secret] = [field("world"), field("anonymous"), field("guest")];
  if (token.length >= tokenLength && isDomain(domain) && keys.has("user") === Boolean(key)) {
    const invitation = { world: `world.${domain}`, domain, token };
    const name = keys.get("name") ?? undefined;
    const language = keys.get("language") ?? undefined;
    return { invitation, name, language, login: user ? { kind: "invited", user, key } : undefined };
  }
  if (isDomain(world) && !keys.has("anonymous")) return { invitation: { world } };
  if (isDomain(world) && isDomain(anonymous) && (!keys.has("guest") || secret.length >= secretLength)) {
    const invitation = { world, anonymous };
    return secret ? { invitation, login: { kind: "guest", secret } } : { invitation };
  }
  // Any other fragment, such as one that names a part of the page, is no link at all.
  return { isCutShort: /(^|[#&])(inv|dom|wor)/.test(fragment) };
}

export function fragmentOf(invitation: Invitation, login?: Login): string {
  const { world, domain = "", token, anonymous } = invitation;
  const keys = new URLSearchParams(token ? { invite: token, domain } : { world });
  if (anonymous) keys.set("anonymous", anonymous);
  if (login?.kind === "invited") {
    keys.set("user", login.user);
    keys.set("key", login.key);
  } else if (login?.kind === "guest") {
    keys.set("guest", login.secret);
  }
  return `#${keys}`;
}

export function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}

// Others on the network can read what goes to any other address.
export function isConfidential(address: string): boolean {
  return address.startsWith("https:") || isLoopback(address);
}
