import { $iq, type Builder, Strophe } from "strophe.js";
import { randomWord } from "./random";
import { type Trouble, troubleOfLogin, troubleOfRegistration, troubleOfStream } from "./troubles";

export interface Account {
  domain: string;
  user?: string; // Without one, the login is anonymous.
  password?: string;
  token?: string; // With one, the account is made first.
  isPrivate?: boolean;
}

export interface StreamListener {
  onUp(): void;
  onStanza(stanza: Element): void;
  onDown(trouble?: Trouble): void; // There is no trouble if the server gave no reason.
}

Strophe.setLogLevel(Strophe.LogLevel.FATAL);

export function errorOf(error: Element | null): { condition: string; text: string } {
  const children = [...(error?.children ?? [])];
  return {
    condition: children.find((child) => child.localName !== "text")?.localName ?? "",
    text: children.find((child) => child.localName === "text")?.textContent ?? "",
  };
}

// A stream is one XMPP connection. It sends whatever it can without waiting for the answer to the
// step before, so that it is up after three round trips, even when it has to register.
export class Stream extends Strophe.Connection {
  private listener?: StreamListener;
  private refusal?: Trouble;

  constructor(
    address: URL,
    private readonly account: Account,
    listener: StreamListener,
  ) {
    // The private server also gave us this code, so SCRAM would hide nothing from it.
    const mechanisms = account.isPrivate ? [Strophe.SASLPlain] : undefined;
    super(address.href.replace(/^http/, "ws"), { explicitResourceBinding: true, mechanisms });
    this.listener = listener;
    const { user, domain, password = "" } = account;
    this.addHandler((stanza) => this.receive(stanza), null, null, null);
    this.connect(
      user ? `${user}@${domain}/web-${randomWord(8)}` : domain,
      password,
      (status, condition, element) => this.onStatus(status, condition ?? "", element),
    );
  }

  close(): void {
    this.listener = undefined;
    this.disconnect();
  }

  // This is registration by invitation (XEP-0445), which strophe.js lacks.
  override authenticate(
    mechanisms: Parameters<InstanceType<typeof Strophe.Connection>["authenticate"]>[0],
  ): void {
    const { token, user = "", password = "" } = this.account;
    if (token) {
      this.register($iq({ type: "set", id: "preauth" }).c("preauth", { xmlns: "urn:xmpp:pars:0", token }));
      this.register(
        $iq({ type: "set", id: "register" })
          .c("query", { xmlns: "jabber:iq:register" })
          .c("username", {}, user)
          .c("password", {}, password),
      );
    }
    super.authenticate(mechanisms);
  }

  // A refusal counts only if the login fails too, since an earlier try may have made the account.
  private register(request: Builder): void {
    const note = (answer: Element) => {
      const { condition, text } = errorOf(answer.querySelector("error"));
      if (condition) this.refusal ??= troubleOfRegistration(condition, text);
      return false;
    };
    this._addSysHandler(note, null, "iq", null, request.tree().id);
    this.send(request);
  }

  private onStatus(status: number, condition: string, element?: Element): void {
    const { BINDREQUIRED, AUTHFAIL, CONNFAIL, ERROR, DISCONNECTED } = Strophe.Status;
    if (status === BINDREQUIRED) {
      this.do_session = false; // RFC 6121 did away with it.
      this.bind();
      this.listener?.onUp();
    } else if (status === AUTHFAIL) {
      const error = errorOf(element?.querySelector("error") ?? element ?? null);
      this.fail(this.refusal ?? troubleOfLogin(error.condition, error.text));
    } else if (status === CONNFAIL || status === ERROR || status === DISCONNECTED) {
      this.fail(troubleOfStream(condition, this.account.domain));
    }
  }

  private fail(trouble?: Trouble): void {
    const { listener } = this;
    if (!listener) return;
    this.listener = undefined;
    queueMicrotask(() => this.disconnect()); // strophe.js is still at work on the connection.
    listener.onDown(trouble);
  }

  // strophe.js would drop a handler that throws, and the page would hear nothing more.
  private receive(stanza: Element): boolean {
    try {
      this.listener?.onStanza(stanza);
    } catch (error) {
      reportError(error);
    }
    return true;
  }
}
