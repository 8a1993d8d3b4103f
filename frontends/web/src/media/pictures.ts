import { signal } from "@preact/signals";
import type { Assets } from "../client/client";
import { Cache } from "./cache";
import { bytesOf, hashOf } from "./files";
import { Sheet } from "./sheet";
import { isStock, stockSvg } from "./stock";
import { warn } from "./warnings";

const budget = 64 << 20;

// This shows when even the stock placeholder cannot be fetched.
const blank = '<svg viewBox="0 0 48 48"><rect x="4" y="6" width="40" height="36" fill="#b9c4e0"/></svg>';

// Finds pictures by name: a world's files, and the stock pictures. A broken one is a placeholder.
export class Pictures {
  // It rises when a picture that was given out is no longer the world's.
  readonly version = signal(0);

  // These are in the scene, and stay in memory however long ago it was drawn.
  readonly onStage = new Set<string>();

  private readonly sheets = new Cache<{ sheet: Sheet; hash: string }>(budget);
  private readonly loading = new Map<string, Promise<Sheet>>();

  constructor(private readonly assets?: Assets) {
    assets?.catalogue.subscribe(() => this.forgetChanged());
  }

  ready(name: string): Sheet | undefined {
    return this.sheets.get(name)?.sheet;
  }

  load(name: string): Promise<Sheet> {
    const ready = this.ready(name);
    if (ready) return Promise.resolve(ready);
    const loading = this.loading.get(name) ?? this.fetch(name);
    this.loading.set(name, loading);
    return loading;
  }

  private async fetch(name: string): Promise<Sheet> {
    const sheet = await this.decode(name).catch(async (error: unknown) => {
      if (!isStock(name)) warn(name, error);
      return Sheet.ofSvg(await stockSvg(":icons/missing").catch(() => blank), true);
    });
    this.loading.delete(name);
    for (const shown of this.onStage) this.sheets.get(shown);
    this.sheets.trim();
    this.sheets.set(name, { sheet, hash: hashOf(this.assets, name) }, sheet.memory);
    return sheet;
  }

  private async decode(name: string): Promise<Sheet> {
    return isStock(name) ? Sheet.ofSvg(await stockSvg(name)) : Sheet.ofFile(await bytesOf(this.assets, name));
  }

  private forgetChanged(): void {
    let hasAny = false;
    this.sheets.deleteIf(({ sheet, hash }, name) => {
      const isStale = sheet.isBroken || hash !== hashOf(this.assets, name);
      hasAny ||= isStale;
      return isStale;
    });
    if (hasAny) this.version.value = this.version.peek() + 1;
  }
}

const stockOnly = new Pictures();
const libraries = new WeakMap<Assets, Pictures>();

export function picturesOf(assets?: Assets): Pictures {
  if (!assets) return stockOnly;
  const pictures = libraries.get(assets) ?? new Pictures(assets);
  libraries.set(assets, pictures);
  return pictures;
}
