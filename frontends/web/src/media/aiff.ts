import { t } from "../language/words";
import { type Bytes, hasMark } from "./files";
import { FileFault } from "./warnings";

const wavHeader = 44;

// Each of AIFF's encodings has WAV's number for it, and says whether its high byte comes first.
const encodings: Record<string, { format: number; isBigEndian?: boolean; bits?: number }> = {
  none: { format: 1, isBigEndian: true },
  twos: { format: 1, isBigEndian: true },
  sowt: { format: 1 },
  fl32: { format: 3, isBigEndian: true, bits: 32 },
  alaw: { format: 6, bits: 8 },
  ulaw: { format: 7, bits: 8 },
};

export function isAiff(bytes: Bytes): boolean {
  return hasMark(bytes, "FORM") && hasMark(bytes, "AIF", 8);
}

function viewOf(bytes: Bytes): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function chunkOf(file: Bytes, name: string): Bytes {
  const view = viewOf(file);
  for (let at = 12; at + 8 <= file.length; ) {
    const length = view.getUint32(at + 4);
    if (hasMark(file, name, at)) return file.subarray(at + 8, at + 8 + length);
    at += 8 + length + (length % 2);
  }
  throw new FileFault();
}

// Only Safari reads AIFF, which many stories hold. WAV has the same samples in another order.
export function wavOfAiff(file: Bytes): Bytes {
  const common = chunkOf(file, "COMM");
  const facts = viewOf(common);
  const name = hasMark(file, "AIFC", 8) ? String.fromCharCode(...common.subarray(18, 22)) : "none";
  const encoding = encodings[name.toLowerCase()];
  if (!encoding) throw new FileFault((name) => t("page.file.compressed", { file: name }));
  const channels = facts.getUint16(0);
  const width = Math.ceil((encoding.bits ?? facts.getUint16(6)) / 8);
  // The rate is a float of 80 bits.
  const rate = Math.round(facts.getUint32(10) * 2 ** (facts.getUint16(8) - 16383 - 31));
  const sound = chunkOf(file, "SSND");
  const start = 8 + viewOf(sound).getUint32(0);
  const samples = sound.subarray(start, start + facts.getUint32(2) * channels * width);

  const wav = new Uint8Array(wavHeader + samples.length);
  wav.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  const header = viewOf(wav);
  header.setUint32(4, wav.length - 8, true);
  header.setUint32(16, 16, true);
  header.setUint16(20, encoding.format, true);
  header.setUint16(22, channels, true);
  header.setUint32(24, rate, true);
  header.setUint32(28, rate * channels * width, true);
  header.setUint16(32, channels * width, true);
  header.setUint16(34, width * 8, true);
  header.setUint32(40, samples.length, true);
  const sign = encoding.format === 1 && width === 1 ? 0x80 : 0; // WAV's single bytes are unsigned.
  for (let at = 0; at < samples.length; at++) {
    const from = encoding.isBigEndian ? at + width - 1 - 2 * (at % width) : at;
    wav[wavHeader + at] = (samples[from] ?? 0) ^ sign;
  }
  return wav;
}
