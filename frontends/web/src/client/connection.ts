import { $iq, type Builder } from "strophe.js";
import { type Account, Stream } from "./stream";
import { brokenConnection, type Trouble, troubleAt } from "./troubles";

export interface ConnectionListener {
  onUp(): void;
  onMessage(message: Element): void;
  onDown(trouble: Trouble): void; // It may come again with a better reason.
}

const pingNamespace = "urn:xmpp:ping";
const quietMs = 25_000; // Proxies cut a socket that is idle for a minute.
const answerMs = 10_000;
const answerAfterWakingMs = 3000;
const loginMs = 15_000;
const firstPauseMs = 250;
const longestPauseMs = 4000;

// A connection keeps a stream up until it is closed, or meets a trouble that will not pass.
export class Connection {
  private readonly address = new URL("xmpp-websocket", location.href);
  private stream?: Stream;
  private isUp = false;
  private isProbing = false;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private listening?: AbortController;

  constructor(
    private readonly account: () => Account,
    private readonly listener: ConnectionListener,
  ) {}

  open(): void {
    this.close();
    this.listening = new AbortController();
    const { signal } = this.listening;
    const wake = () => document.hidden || this.wake();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
    addEventListener("pageshow", (event) => event.persisted && this.wake(), { signal });
    this.failures = 0;
    this.connect();
  }

  close(): void {
    this.listening?.abort();
    this.listening = undefined;
    this.hangUp();
  }

  send(stanza: Builder): void {
    if (this.isUp) this.stream?.send(stanza);
  }

  // A socket can look open long after the network under it has gone. Only silence shows that.
  probe(patienceMs = answerMs): void {
    if (!this.isUp || (this.isProbing && patienceMs === answerMs)) return;
    this.isProbing = true;
    this.send(
      $iq({ type: "get", id: "ping", to: this.account().domain }).c("ping", { xmlns: pingNamespace }),
    );
    this.after(patienceMs, () => this.onDown());
  }

  private wake(): void {
    if (this.isUp) this.probe(answerAfterWakingMs);
    else this.connect();
  }

  private connect(): void {
    this.hangUp();
    this.after(loginMs, () => this.onDown());
    try {
      this.stream = new Stream(this.address, this.account(), {
        onUp: () => {
          this.isUp = true;
          this.listener.onUp();
        },
        onStanza: (stanza) => this.onStanza(stanza),
        onDown: (trouble) => this.onDown(trouble),
      });
    } catch {
      this.onDown(); // The browser forbids the WebSocket.
    }
  }

  private onStanza(stanza: Element): void {
    this.isProbing = false;
    this.after(quietMs, () => this.probe());
    const [type, id, to] = ["type", "id", "from"].map((name) => stanza.getAttribute(name) ?? undefined);
    if (stanza.localName === "message") {
      this.failures = 0;
      this.listener.onMessage(stanza);
    } else if (stanza.localName === "iq" && (type === "get" || type === "set")) {
      const isPing = stanza.firstElementChild?.namespaceURI === pingNamespace;
      const answer = $iq({ type: isPing ? "result" : "error", id: id ?? "", ...(to && { to }) });
      if (!isPing) {
        answer
          .c("error", { type: "cancel" })
          .c("service-unavailable", { xmlns: "urn:ietf:params:xml:ns:xmpp-stanzas" });
      }
      this.send(answer);
    }
  }

  private onDown(trouble?: Trouble): void {
    const { isUp: wasUp, listening } = this;
    if (trouble && trouble.cause !== "passing") {
      this.close();
    } else {
      this.hangUp();
      // The pauses differ, so that a whole class does not come back at the same moment.
      const pause = Math.min(firstPauseMs * 2 ** this.failures++, longestPauseMs);
      this.after(pause * (0.5 + Math.random() / 2), () => this.connect());
    }
    if (trouble || wasUp) {
      this.listener.onDown(trouble ?? brokenConnection);
      return;
    }
    void troubleAt(this.address).then((found) => {
      if (!this.isUp && this.listening === listening) this.listener.onDown(found);
    });
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.stream?.close();
    this.stream = undefined;
    this.isUp = false;
    this.isProbing = false;
  }

  private after(ms: number, task: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, ms);
  }
}
