import { sha256 } from "@noble/hashes/sha2.js";
import type { Asset, Chunk } from "../protocol/types";
import type { Bytes } from "./asset_cache";

const chunkBytes = 48 << 10;
const mostUnderWay = 8;
const silenceMs = 2000;
const longestSilenceMs = 16_000;

// The server answers 100 fetches a second. A burst and then this pace stay below that.
const burst = 16;
const msBetweenFetches = 12.5;

// A download of a file that nobody waits for leaves most of the line to the game.
const msBetweenIdleFetches = 50;

interface Download {
  hash: string;
  bytes: Bytes;
  missing: Set<number>; // It has the offset of each chunk that has not come.
  isAwaited: boolean;
  result: Promise<Bytes | null>;
  finish(bytes: Bytes | null): void;
}

interface Fetch {
  hash: string;
  offset: number;
}

function hashOf(bytes: Bytes): string {
  const base64 = btoa(String.fromCharCode(...sha256(bytes)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

// Downloads fetches files a few chunks at a time, and asks again for what gets no answer.
export class Downloads {
  private readonly byHash = new Map<string, Download>();
  private underWay: Fetch[] = [];
  private isOpen = false;
  private paidUntil = 0; // The fetches so far would have taken until this time at the steady pace.
  private lastFetchAt = 0;
  private patienceMs = silenceMs;
  private nextFetch?: ReturnType<typeof setTimeout>;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly send: (fetch: Fetch) => void,
    private readonly isGameBusy: () => boolean,
  ) {}

  // Gives null if the server no longer has the file, or it does not match its hash.
  get({ hash = "", size = 0 }: Asset, isAwaited: boolean): Promise<Bytes | null> {
    let download = this.byHash.get(hash);
    if (!download) {
      let finish: Download["finish"] = () => {};
      const result = new Promise<Bytes | null>((resolve) => {
        finish = resolve;
      });
      const offsets = Array.from(
        { length: Math.ceil(size / chunkBytes) || 1 },
        (_, index) => index * chunkBytes,
      );
      download = { hash, bytes: new Uint8Array(size), missing: new Set(offsets), isAwaited, result, finish };
      this.byHash.set(hash, download);
    }
    download.isAwaited ||= isAwaited;
    this.fetchMore();
    return download.result;
  }

  // What was under way is asked for again, since a new connection will not bring it.
  setOpen(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.underWay = [];
    clearTimeout(this.silence);
    this.fetchMore();
  }

  // Gives up on the files that the world no longer has.
  keepOnly(assets: Asset[]): void {
    const hashes = new Set(assets.map((asset) => asset.hash));
    for (const download of this.byHash.values()) {
      if (!hashes.has(download.hash)) this.end(download, null);
    }
  }

  receive({ hash, offset = 0, base64 = "" }: Chunk): void {
    // Answers come in order, so those that were asked for before this one will never come.
    const index = this.underWay.findIndex((fetch) => fetch.hash === hash && fetch.offset === offset);
    this.underWay.splice(0, index + 1);
    this.patienceMs = silenceMs;
    this.awaitAnswer();
    const download = this.byHash.get(hash ?? "");
    if (download?.missing.delete(offset)) {
      const { bytes } = download;
      const text = atob(base64);
      for (let at = 0; at < text.length; at++) bytes[offset + at] = text.charCodeAt(at);
      if (text === "") this.end(download, null);
      else if (download.missing.size === 0) this.end(download, hashOf(bytes) === hash ? bytes : null);
    }
    this.fetchMore();
  }

  private end(download: Download, bytes: Bytes | null): void {
    this.byHash.delete(download.hash);
    this.underWay = this.underWay.filter((fetch) => fetch.hash !== download.hash);
    download.finish(bytes);
  }

  private fetchMore(): void {
    clearTimeout(this.nextFetch);
    while (this.isOpen && this.underWay.length < mostUnderWay) {
      const awaited = this.next(true);
      const fetch = awaited ?? (this.underWay.length === 0 ? this.next(false) : undefined);
      if (!fetch) return;
      const now = performance.now();
      const idleAt = this.isGameBusy() ? now + msBetweenIdleFetches : this.lastFetchAt + msBetweenIdleFetches;
      const waitMs = Math.max(this.paidUntil - burst * msBetweenFetches, awaited ? 0 : idleAt) - now;
      if (waitMs > 0) {
        this.nextFetch = setTimeout(() => this.fetchMore(), waitMs);
        return;
      }
      this.paidUntil = Math.max(this.paidUntil, now) + msBetweenFetches;
      this.lastFetchAt = now;
      if (this.underWay.push(fetch) === 1) this.awaitAnswer();
      this.send(fetch);
    }
  }

  private next(isAwaited: boolean): Fetch | undefined {
    for (const { hash, missing, isAwaited: is } of this.byHash.values()) {
      for (const offset of is === isAwaited ? missing : []) {
        if (!this.underWay.some((fetch) => fetch.hash === hash && fetch.offset === offset))
          return { hash, offset };
      }
    }
    return undefined;
  }

  // On a slow line the answers may only be late, so each wait is longer than the last.
  private awaitAnswer(): void {
    clearTimeout(this.silence);
    if (this.underWay.length === 0) return;
    this.silence = setTimeout(() => {
      this.patienceMs = Math.min(this.patienceMs * 2, longestSilenceMs);
      this.underWay = [];
      this.fetchMore();
    }, this.patienceMs);
  }
}
