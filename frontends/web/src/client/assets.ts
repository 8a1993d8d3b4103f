import { signal } from "@preact/signals";
import type { Asset, Catalogue, Request, Update } from "../protocol/types";
import { AssetCache, type Bytes } from "./asset_cache";
import type { Assets } from "./client";
import { Downloads } from "./downloads";

const catalogueMs = 2000;
const mostUnaskedBytes = 32 << 20;

// These are the assets of the world that a session is in. Before its hello, they are the avatars.
export class WorldAssets implements Assets {
  readonly catalogue = signal<Catalogue>({});
  private readonly cache = new AssetCache();
  private readonly downloads: Downloads;
  private byFile = new Map<string, Asset>();
  private isCurrent = false; // A file that the catalogue lacks is not about to be added.
  private waiting: (() => void)[] = [];
  private nextTry?: ReturnType<typeof setTimeout>;
  private wantsRest = false;
  private round = 0;

  constructor(
    private readonly send: (request: Request) => void,
    isGameBusy: () => boolean,
  ) {
    this.downloads = new Downloads((fetch) => send({ fetch }), isGameBusy);
  }

  async bytes(file: string): Promise<Bytes | null> {
    while (!this.isCurrent && !this.byFile.has(file)) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    const asset = this.byFile.get(file);
    if (!asset?.hash) return null;
    // The file may be edited during either wait, and the server has no answer for its old hash.
    const isEdited = () => this.byFile.get(file)?.hash !== asset.hash;
    const bytes = (await this.cache.read(asset)) ?? (isEdited() ? null : await this.download(asset, true));
    if (!bytes && isEdited()) return this.bytes(file);
    return bytes?.slice() ?? null; // A decoder may take the copy over.
  }

  fetchRest(): void {
    if (this.wantsRest) return;
    this.wantsRest = true;
    void this.downloadRest();
  }

  showAvatars(avatars: Catalogue): void {
    if (!this.catalogue.peek().costumes) this.replace(avatars);
    this.downloads.setOpen(true);
  }

  // This may be called right behind a hello, without waiting for the welcome.
  refresh(): void {
    this.isCurrent = false;
    clearTimeout(this.nextTry);
    this.nextTry = setTimeout(() => this.refresh(), catalogueMs);
    this.send({ fetch: {} });
  }

  pause(): void {
    clearTimeout(this.nextTry);
    this.downloads.setOpen(false);
  }

  // Another world may give the same names to other files.
  leaveWorld(): void {
    this.pause();
    this.isCurrent = false;
    this.byFile = new Map();
  }

  receive({ catalogue, chunk }: Update): void {
    if (chunk) this.downloads.receive(chunk);
    if (!catalogue) return;
    clearTimeout(this.nextTry);
    this.isCurrent = true;
    this.replace(catalogue);
    this.downloads.setOpen(true);
    if (this.wantsRest) void this.downloadRest();
  }

  private replace(catalogue: Catalogue): void {
    const assets = catalogue.assets ?? [];
    this.byFile = new Map(assets.map((asset) => [asset.file, asset]));
    this.downloads.keepOnly(assets);
    if (JSON.stringify(catalogue) !== JSON.stringify(this.catalogue.peek())) this.catalogue.value = catalogue;
    for (const resume of this.waiting.splice(0)) resume();
  }

  private async download(asset: Asset, isAwaited: boolean): Promise<Bytes | null> {
    const bytes = await this.downloads.get(asset, isAwaited);
    if (bytes && !this.cache.has(asset)) void this.cache.write(asset, bytes, [...this.byFile.values()]);
    return bytes;
  }

  // Somebody on a phone pays for each byte, so a large world's other files wait until they are needed.
  private async downloadRest(): Promise<void> {
    const round = ++this.round;
    if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
    await this.cache.ready;
    let allowance = mostUnaskedBytes;
    for (const asset of [...this.byFile.values()].sort((one, other) => (one.size ?? 0) - (other.size ?? 0))) {
      allowance -= asset.size ?? 0;
      if (round !== this.round || allowance < 0) return;
      if (asset.hash && !this.cache.has(asset)) await this.download(asset, false);
    }
  }
}
