import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import type { Asset } from "../protocol/types";

export type Bytes = Uint8Array<ArrayBuffer>;

const mostStoredBytes = 256 << 20;
const mostHeldBytes = 32 << 20;
const patienceMs = 500; // Some browsers never answer, and the network is quicker than waiting.
const patienceToReadMs = 5000;

// A key has the size in it, so that the list of keys says how full the store is.
const keyOf = ({ hash, size }: Asset) => `${hash} ${size ?? 0}`;
const sizeOf = (key: string) => Number(key.split(" ")[1]);
const total = (some: Iterable<string>) => [...some].reduce((sum, key) => sum + sizeOf(key), 0);

function orElse<Value>(task: () => Promise<Value>, otherwise: Value, ms = patienceMs): Promise<Value> {
  const late = new Promise<Value>((resolve) => setTimeout(resolve, ms, otherwise));
  return Promise.race([Promise.resolve().then(task), late]).catch(() => otherwise);
}

// The cache keeps files by hash in IndexedDB, and the latest in memory in case that is refused.
export class AssetCache {
  private store?: UseStore;
  private stored = new Set<string>();
  private readonly held = new Map<string, Bytes>();
  readonly ready = orElse(async () => {
    this.store = createStore("stanze-assets", "files");
    this.stored = new Set(await keys<string>(this.store));
  }, undefined);

  has(asset: Asset): boolean {
    return this.held.has(keyOf(asset)) || this.stored.has(keyOf(asset));
  }

  async read(asset: Asset): Promise<Bytes | undefined> {
    await this.ready;
    const key = keyOf(asset);
    if (!this.stored.has(key)) return this.held.get(key);
    const bytes =
      this.held.get(key) ?? (await orElse(() => get<Bytes>(key, this.store), undefined, patienceToReadMs));
    if (!bytes) this.stored.delete(key); // Another tab or the browser has dropped it.
    return bytes;
  }

  // Room is made by dropping the files of other worlds, and of earlier versions of this one.
  async write(asset: Asset, bytes: Bytes, inUse: Asset[]): Promise<void> {
    const key = keyOf(asset);
    this.held.set(key, bytes);
    for (const old of this.held.keys()) {
      if (total(this.held.keys()) <= mostHeldBytes) break;
      this.held.delete(old);
    }
    if (!this.store) return;
    try {
      if (total(this.stored) + bytes.length > mostStoredBytes) await this.dropAllBut(inUse);
      if (total(this.stored) + bytes.length > mostStoredBytes) return;
      await set(key, bytes, this.store);
      this.stored.add(key);
      this.held.delete(key);
    } catch {
      // The disk is full, or the browser keeps nothing for this site.
    }
  }

  private async dropAllBut(inUse: Asset[]): Promise<void> {
    const kept = new Set(inUse.map(keyOf));
    const dropped = [...this.stored].filter((key) => !kept.has(key));
    for (const key of dropped) this.stored.delete(key);
    await delMany(dropped, this.store);
  }
}
