// A cache keeps values up to a total cost, and drops those that have gone longest unused.
export class Cache<Value> {
  private readonly entries = new Map<string, { value: Value; cost: number; used: number }>();
  private total = 0;
  private round = 0;

  constructor(
    private readonly budget: number,
    private readonly release: (value: Value) => void = () => {},
  ) {}

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    if (entry) entry.used = this.round;
    return entry?.value;
  }

  set(key: string, value: Value, cost: number): void {
    this.delete(key);
    this.entries.set(key, { value, cost, used: this.round });
    this.total += cost;
  }

  deleteIf(isStale: (value: Value, key: string) => boolean): void {
    for (const [key, { value }] of this.entries) {
      if (isStale(value, key)) this.delete(key);
    }
  }

  // What has been used since the last call stays, since it would only be made again at once.
  trim(): void {
    if (this.total > this.budget) {
      for (const [key, { used }] of [...this.entries].sort((a, b) => a[1].used - b[1].used)) {
        if (used === this.round || this.total <= this.budget * 0.75) break;
        this.delete(key);
      }
    }
    this.round++;
  }

  private delete(key: string): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    this.entries.delete(key);
    this.total -= entry.cost;
    this.release(entry.value);
  }
}
