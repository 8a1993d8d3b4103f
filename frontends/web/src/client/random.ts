const letters = "abcdefghijkmnpqrstuvwxyz23456789";

// Each character holds five random bits.
export function randomWord(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => letters[byte % letters.length]).join("");
}
