import { language, t, type Wording } from "../language/words";

// A trouble is a sentence that says what is wrong and what to do, and a cause for the page to act on.
export interface Trouble {
  text: Wording;
  cause: "passing" | "login" | "lasting";
}

const passing = (text: Wording): Trouble => ({ text, cause: "passing" });
const lasting = (text: Wording): Trouble => ({ text, cause: "lasting" });

export const brokenConnection = passing(() => t("page.trouble.broken"));

export const silentWorld = (world: string) => passing(() => t("page.trouble.silent_world", { world }));

export const plainHttp = lasting(() => t("page.trouble.plain_http"));

// A browser does not say why a WebSocket failed, but it does for a request to the same address.
export async function troubleAt(address: URL): Promise<Trouble> {
  if (!navigator.onLine) return passing(() => t("page.trouble.offline"));
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), 3000);
  const headers = { "Accept-Language": language.peek() ?? navigator.language };
  const answer = await fetch(address, { cache: "no-store", headers, signal: abort.signal }).catch(() => null);
  clearTimeout(timer);
  if (!answer || answer.status >= 502) {
    return passing(() => t("page.trouble.silent_server"));
  }
  if (answer.status === 403) {
    // Our own server says why, in one line of plain text.
    const reason = (await answer.text().catch(() => "")).trim();
    return passing(() =>
      /^[^<\n]{20,400}\p{Sentence_Terminal}$/u.test(reason) ? reason : t("page.trouble.refused"),
    );
  }
  return passing(() => t("page.trouble.no_socket"));
}

export function troubleOfStream(condition: string, domain: string): Trouble | undefined {
  switch (condition) {
    case "host-unknown":
      return lasting(() => t("page.trouble.wrong_domain", { domain }));
    case "no-auth-mech":
    case "x-strophe-bad-non-anon-jid":
      return lasting(() => t("page.trouble.no_login", { domain }));
    default:
      return undefined;
  }
}

export function troubleOfRegistration(condition: string, text: string): Trouble {
  switch (condition) {
    case "forbidden":
      return lasting(() => t("page.trouble.bad_invitation"));
    case "policy-violation":
      return passing(() => t("page.trouble.too_many"));
    case "service-unavailable":
    case "remote-server-timeout":
      return passing(() => t("page.trouble.not_ready"));
    default:
      return lasting(() => t("page.trouble.no_account", { reason: text || condition }));
  }
}

export function troubleOfLogin(condition: string, text: string): Trouble {
  if (condition === "not-authorized") {
    return { text: () => t("page.trouble.wrong_password"), cause: "login" };
  }
  if (condition === "temporary-auth-failure") return brokenConnection;
  return lasting(() => text || t("page.trouble.account_refused", { reason: condition }));
}
