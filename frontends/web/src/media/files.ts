import type { Assets } from "../client/client";
import { t } from "../language/words";
import { FileFault } from "./warnings";

export type Bytes = Uint8Array<ArrayBuffer>;

export async function bytesOf(assets: Assets | undefined, file: string): Promise<Bytes> {
  const bytes = await assets?.bytes(file);
  if (!bytes) throw new FileFault(() => t("page.file.not_fetched", { file }));
  return bytes;
}

export function hashOf(assets: Assets | undefined, file: string): string {
  return assets?.catalogue.peek().assets?.find((asset) => asset.file === file)?.hash ?? "";
}

export function hasMark(bytes: Bytes, mark: string, at = 0): boolean {
  return [...mark].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));
}
