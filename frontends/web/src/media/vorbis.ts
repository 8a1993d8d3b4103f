import { OggVorbisDecoder } from "@wasm-audio-decoders/ogg-vorbis";
import type { Bytes } from "./files";
import { FileFault } from "./warnings";

const bytesAtATime = 32 << 10;
const mostSamples = 24_000_000; // They take 96 MB, and last over four minutes in stereo.

// Safari before 18.4 lacks Ogg Vorbis. This file is loaded only when a browser has refused one.
export async function decodeVorbis(bytes: Bytes): Promise<AudioBuffer> {
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  const pieces = [];
  let length = 0;
  try {
    for (
      let at = 0, samples = 0;
      at < bytes.length + bytesAtATime && samples < mostSamples;
      at += bytesAtATime
    ) {
      const piece = await (at < bytes.length
        ? decoder.decode(bytes.subarray(at, at + bytesAtATime))
        : decoder.flush());
      if (piece.samplesDecoded > 0) pieces.push(piece);
      length += piece.samplesDecoded;
      samples += piece.samplesDecoded * piece.channelData.length;
      await new Promise((resume) => setTimeout(resume)); // The scene goes on moving meanwhile.
    }
  } finally {
    decoder.free();
  }
  const [first] = pieces;
  if (!first) throw new FileFault();
  const { sampleRate, channelData } = first;
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: channelData.length });
  let offset = 0;
  for (const piece of pieces) {
    for (const [channel, data] of piece.channelData.entries()) {
      buffer.getChannelData(channel).set(data.subarray(0, piece.samplesDecoded), offset);
    }
    offset += piece.samplesDecoded;
  }
  return buffer;
}
