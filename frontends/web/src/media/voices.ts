import { t } from "../language/words";
import { isAiff, wavOfAiff } from "./aiff";
import { type Bytes, hasMark } from "./files";
import type { Voice } from "./speaker";
import { FileFault } from "./warnings";

// Decoded, a minute takes 23 MB. So a larger file is streamed, though it then loops with a small gap.
const mostBytesToDecode = 1 << 20;
const patienceForAStream = 3000;

const types = [
  ["OggS", "audio/ogg"],
  ["RIFF", "audio/wav"],
  ["fLaC", "audio/flac"],
  ["ID3", "audio/mpeg"],
  ["\xFF\xFB", "audio/mpeg"],
  ["\xFF\xF3", "audio/mpeg"],
] as const;

export function voiceOfSamples(context: AudioContext, buffer: AudioBuffer, loop: boolean): Voice {
  let source: AudioBufferSourceNode | undefined;
  return {
    start(output, onEnd) {
      source = new AudioBufferSourceNode(context, { buffer, loop });
      source.onended = onEnd;
      source.connect(output);
      source.start();
    },
    stop: () => source?.stop(),
  };
}

// Gives null if the browser cannot stream the file.
async function streamOf(context: AudioContext, file: Blob, loop: boolean): Promise<Voice | null> {
  const audio = new Audio();
  if (!audio.canPlayType(file.type)) return null;
  const url = URL.createObjectURL(file);
  const stop = () => {
    audio.removeAttribute("src");
    audio.load();
    URL.revokeObjectURL(url);
  };
  const isReadable = await new Promise((resolve) => {
    audio.onloadedmetadata = () => resolve(true);
    audio.onerror = () => resolve(false);
    setTimeout(resolve, patienceForAStream, true); // iOS may load nothing until it is played.
    Object.assign(audio, { loop, src: url }).load();
  });
  if (!isReadable) {
    stop();
    return null;
  }
  const resume = () => void audio.play().catch(() => {}); // The next tap tries again.
  return {
    start(output, onEnd) {
      audio.onended = audio.onerror = onEnd;
      context.createMediaElementSource(audio).connect(output);
    },
    stop,
    resume,
  };
}

async function samplesOf(context: AudioContext, bytes: Bytes): Promise<AudioBuffer> {
  try {
    return await context.decodeAudioData(bytes.slice().buffer);
  } catch (error) {
    if (!hasMark(bytes, "OggS")) throw error;
    return (await import("./vorbis")).decodeVorbis(bytes);
  }
}

// Gives the samples of a short file, which can be kept and played again, or a voice for a long one.
export async function openSound(
  context: AudioContext,
  file: Bytes,
  loop: boolean,
): Promise<AudioBuffer | Voice> {
  const bytes = isAiff(file) ? wavOfAiff(file) : file;
  const type = types.find(([mark]) => hasMark(bytes, mark))?.[1];
  if (!type) throw new FileFault((file) => t("page.file.tracker", { file }));
  const isLong = bytes.length > mostBytesToDecode * (type === "audio/wav" ? 2 : 1);
  return (
    (isLong && (await streamOf(context, new Blob([bytes], { type }), loop))) || samplesOf(context, bytes)
  );
}
