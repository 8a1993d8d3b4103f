import { $msg, $pres, Strophe } from "strophe.js";
import type { Request, Update } from "../protocol/types";
import { Connection } from "./connection";
import { type Account, errorOf } from "./stream";
import type { Trouble } from "./troubles";

export interface ChannelListener {
  onUp(): void;
  onDown(trouble: Trouble): void;
  onUpdate(update: Update): void;
  onBounce(): void; // A request did not reach the coordinator.
}

const namespace = "urn:stanze:1";

// XML cannot carry these two characters, and the server takes no half of a surrogate pair.
function encode(request: Request): string {
  const whole = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  return JSON.stringify(request, whole).replace(/[\ufffe\uffff]/g, "\ufffd");
}

// A channel carries requests to one coordinator, and its updates back.
export class Channel {
  readonly connection: Connection;
  private pieces = "";

  constructor(
    public world: string,
    account: () => Account,
    private readonly listener: ChannelListener,
  ) {
    this.connection = new Connection(account, {
      onUp: () => {
        this.pieces = "";
        listener.onUp();
      },
      onDown: (trouble) => listener.onDown(trouble),
      onMessage: (message) => this.onMessage(message),
    });
  }

  send(request: Request): void {
    const to = `play@${this.world}`;
    // Directed presence makes the server tell the coordinator if this page vanishes.
    if ("hello" in request) this.connection.send($pres({ to }));
    const message = $msg("id" in request ? { to, id: `order-${request.id}` } : { to });
    this.connection.send(message.c("stanze", { xmlns: namespace }, encode(request)));
  }

  private onMessage(message: Element): void {
    const sender = Strophe.getBareJidFromJid(message.getAttribute("from") ?? "");
    if (sender?.toLowerCase() !== `play@${this.world}`.toLowerCase()) return;
    if (message.getAttribute("type") === "error") {
      this.onError(message);
      return;
    }
    const payload = message.getElementsByTagNameNS(namespace, "stanze")[0];
    if (!payload) return;
    this.pieces += payload.textContent;
    if (payload.getAttribute("more") === "true") return;
    const json = this.pieces;
    this.pieces = "";
    let update: Update;
    try {
      update = JSON.parse(json);
    } catch {
      update = { again: true }; // A restart has cut it short.
    }
    this.listener.onUpdate(update);
  }

  // An order that the coordinator cannot read would be refused each time that it was sent again.
  private onError(message: Element): void {
    const { condition, text } = errorOf(message.querySelector("error"));
    const order = Number(message.id.replace("order-", ""));
    if (condition === "bad-request" && order > 0) {
      this.listener.onUpdate({ events: [{ kind: "refusal", text }], done: order });
    } else {
      this.listener.onBounce();
    }
  }
}
