import { t } from "../language/words";
import type { Input, Request, Update } from "../protocol/types";
import { randomWord } from "./random";

export interface Order {
  client: string;
  id: number;
  input: Input;
  isQuiet?: boolean; // Its answer is for whoever asked, and not for the log.
  isRepeated?: boolean;
}

export const requestOf = ({ id, input }: Order): Request =>
  typeof input === "string" ? { id, line: input } : { id, command: input };

export const lostAnswer = "lost_answer";

// The server only acknowledges an order that it has had before, which would look as if it were ignored.
export function explained(answer: Update, { input, isRepeated }: Order): Update {
  const isLine = typeof input === "string";
  if (!isRepeated || (!isLine && input.to) || Object.keys(answer).length > 1) return answer;
  const text = isLine
    ? t("page.trouble.lost_answer_to_line", { line: input })
    : t("page.trouble.lost_answer");
  return { ...answer, events: [{ kind: "notice", text, cue: lostAnswer }] };
}

// Orders holds those that have no answer yet. The server knows an order by its client and number.
// Each load of the page is a new client, because a duplicated tab inherits its storage and would
// reuse the numbers. It first acts as the earlier client, until that one's orders are answered.
export class Orders {
  private readonly ownClient = randomWord(16);
  private lastId = 0;
  private readonly askers = new Map<Order, (answer: Update) => void>();

  constructor(
    private unanswered: Order[],
    private readonly store: (unanswered: Order[]) => void,
  ) {}

  // The hello has to name this client.
  get client(): string {
    return this.unanswered[0]?.client ?? this.ownClient;
  }

  get count(): number {
    return this.unanswered.length;
  }

  get isEmpty(): boolean {
    return this.unanswered.length === 0;
  }

  toRepeat(client: string): Order[] {
    const orders = this.unanswered.filter((order) => order.client === client);
    for (const order of orders) order.isRepeated = true;
    return orders;
  }

  add(input: Input, asker?: (answer: Update) => void): Order {
    const order = { client: this.ownClient, id: ++this.lastId, input, isQuiet: Boolean(asker) };
    if (asker) this.askers.set(order, asker);
    this.unanswered.push(order);
    this.store(this.unanswered);
    return order;
  }

  // Gives the order that the update answers, if there is one.
  settle(client: string, update: Update): Order | undefined {
    const order = this.unanswered.find((any) => any.client === client && any.id === update.done);
    if (order) this.remove([order], update);
    return order;
  }

  // Gives up on every order, and gives their number.
  abandon(answer: Update): number {
    const { count } = this;
    this.remove(this.unanswered, answer);
    return count;
  }

  private remove(orders: Order[], answer: Update): void {
    this.unanswered = this.unanswered.filter((order) => !orders.includes(order));
    this.store(this.unanswered);
    for (const order of orders) {
      this.askers.get(order)?.(answer);
      this.askers.delete(order);
    }
  }
}
