// A trouble is a sentence that says what is wrong and what to do, and a cause for the page to act on.
export interface Trouble {
  text: string;
  cause: "passing" | "login" | "lasting";
}

const passing = (text: string): Trouble => ({ text, cause: "passing" });
const lasting = (text: string): Trouble => ({ text, cause: "lasting" });

export const brokenConnection = passing("The connection broke. Stay on this page while it connects again.");

export const silentWorld = (world: string) =>
  passing(
    `The game at ${world} does not answer. This page keeps trying; if it goes on, ask the host whether it is running.`,
  );

export const plainHttp = lasting(
  "This page came over plain http, so others could read your login. Put https:// at the start of its address, or ask the host for a link that has it.",
);

// A browser does not say why a WebSocket failed, but it does for a request to the same address.
export async function troubleAt(address: URL): Promise<Trouble> {
  if (!navigator.onLine)
    return passing("This device is offline. Connect it to a network, and the game will go on.");
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), 3000);
  const answer = await fetch(address, { cache: "no-store", signal: abort.signal }).catch(() => null);
  clearTimeout(timer);
  if (!answer || answer.status >= 502) {
    return passing(
      "The server does not answer. This page keeps trying; if it goes on, check your network, and ask the host whether the game is running and open to you.",
    );
  }
  if (answer.status === 403) {
    // Our own server says why, in one line of plain text.
    const reason = (await answer.text().catch(() => "")).trim();
    return passing(
      /^[^<\n]{40,300}\.$/.test(reason)
        ? reason
        : "The server refuses connections from here. Join the host's network, or ask the host to open the game to yours.",
    );
  }
  return passing(
    "The site answers, but the game's connection does not get through. Use the link just as the host gave it, or try another network. If the host has a proxy, it must pass on WebSockets.",
  );
}

export function troubleOfStream(condition: string, domain: string): Trouble | undefined {
  switch (condition) {
    case "host-unknown":
      return lasting(
        `This server is not called ${domain}. The link may be old or cut short: ask the host for a new one, and you will still be the same player.`,
      );
    case "no-auth-mech":
    case "x-strophe-bad-non-anon-jid":
      return lasting(`The server offers no way to log in at ${domain} from this page. Tell the host.`);
    default:
      return undefined;
  }
}

export function troubleOfRegistration(condition: string, text: string): Trouble {
  switch (condition) {
    case "forbidden":
      return lasting(
        "This invitation is not valid. It may have run out or been revoked: ask the host for a new link.",
      );
    case "policy-violation":
      return passing(
        "Too many people have joined with this link just now. Stay on this page, which tries again by itself, or ask the host for another link.",
      );
    case "service-unavailable":
    case "remote-server-timeout":
      return passing(
        "The game is not ready yet. This page keeps trying; if it goes on, ask the host to start it.",
      );
    default:
      return lasting(`The server made no account for you (${text || condition}). Tell the host.`);
  }
}

export function troubleOfLogin(condition: string, text: string): Trouble {
  if (condition === "not-authorized") {
    return { text: "That address or password is wrong. Check both, and try again.", cause: "login" };
  }
  if (condition === "temporary-auth-failure") return brokenConnection;
  return lasting(text || `The server refuses this account (${condition}). Ask the host why.`);
}
