import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Assets } from "../client/client";
import { bytesOf, hashOf } from "./files";
import { warn } from "./warnings";

let facesMade = 0;

// A face that is made from bytes is no request, so the Content-Security-Policy lets it through.
async function openFace(assets: Assets, file: string): Promise<FontFace | undefined> {
  try {
    return await new FontFace(`World${++facesMade}`, await bytesOf(assets, file)).load();
  } catch (error) {
    warn(file, error);
    return undefined;
  }
}

function follow(assets: Assets): ReadonlySignal<string | undefined> {
  const family = signal<string | undefined>(undefined);
  const file = computed(() => assets.catalogue.value.theme?.font ?? "");
  const hash = computed(() => assets.catalogue.value && hashOf(assets, file.value));
  let shown: FontFace | undefined;
  effect(() => {
    let isWanted = true;
    const name = hash.value && file.value;
    void Promise.resolve(name ? untracked(() => openFace(assets, name)) : undefined).then((face) => {
      if (!isWanted) return;
      if (shown) document.fonts.delete(shown);
      if (face) document.fonts.add(face);
      shown = face;
      family.value = face?.family;
    });
    return () => {
      isWanted = false;
    };
  });
  return family;
}

const typefaces = new WeakMap<Assets, ReadonlySignal<string | undefined>>();

// Gives the family of the world's own typeface, once it has come.
export function typefaceOf(assets: Assets): ReadonlySignal<string | undefined> {
  const typeface = typefaces.get(assets) ?? follow(assets);
  typefaces.set(assets, typeface);
  return typeface;
}
