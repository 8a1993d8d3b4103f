import { computed, effect, signal, untracked } from "@preact/signals";
import type { Assets } from "../client/client";
import { Cache } from "./cache";
import { bytesOf, hashOf } from "./files";
import { type Speaker, speaker, type Voice, volumes } from "./speaker";
import { openSound, voiceOfSamples } from "./voices";
import { warn } from "./warnings";

export { volumes };

const fadeSeconds = { music: 1.5, sounds: 0.3 };
const patienceForASound = 2000;
const patienceForSpeech = 6000;
const mostSounds = 14;
const budget = 32 << 20;

type Channel = keyof typeof volumes;

// A playback is a sound that plays once. It can be stopped even before it has been fetched.
interface Playback {
  file: string;
  stop(): void;
}

// Plays a world's songs, sounds and recorded speech.
export class Sound {
  private readonly song = signal("");
  private readonly loops = new Map<string, () => void>();
  private readonly sounding = new Set<Playback>();
  private readonly decoded = new Cache<AudioBuffer>(budget);
  private speech: Playback | undefined;
  private speeches = 0;

  constructor(private readonly assets: Assets) {
    this.keepLooping("music", () => this.song.value);
  }

  // A song loops, and fades in as the last one fades out. An empty name is silence.
  playSong(file: string): void {
    this.song.value = file;
  }

  // These sounds repeat, and no others.
  playLoops(files: string[]): void {
    for (const [file, stop] of this.loops) {
      if (!files.includes(file) && this.loops.delete(file)) stop();
    }
    for (const file of files.slice(0, mostSounds)) {
      if (!this.loops.has(file))
        this.loops.set(
          file,
          this.keepLooping("sounds", () => file),
        );
    }
  }

  // The side goes from -1, on the left, to 1.
  playSound(file: string, side = 0): void {
    if (this.sounding.size < mostSounds) this.playOnce(file, side, patienceForASound);
  }

  silence(file: string): void {
    for (const playback of this.sounding) if (playback.file === file) playback.stop();
  }

  // Plays the recordings one after another, in place of any other. The result stops them.
  speak(files: string[]): () => void {
    const own = ++this.speeches;
    this.speech?.stop();
    const next = ([file, ...rest]: string[]) => {
      if (file && own === this.speeches)
        this.speech = this.playOnce(file, 0, patienceForSpeech, () => next(rest));
    };
    next(files);
    return () => void (own === this.speeches && this.speak([]));
  }

  // A sound that would come late is left out.
  private playOnce(file: string, side: number, patience: number, onEnd = () => {}): Playback | undefined {
    const output = speaker.peek();
    if (!output || volumes.sounds.peek() === 0) return undefined;
    const deadline = performance.now() + patience;
    const end = () => void (this.sounding.delete(playback) && onEnd());
    const playback: Playback = { file, stop: end };
    this.sounding.add(playback);
    void this.voiceOf(output, file, false).then((voice) => {
      if (!voice || !this.sounding.has(playback) || performance.now() > deadline) {
        voice?.stop();
        return end();
      }
      const panner = new StereoPannerNode(output.context, { pan: Math.max(-1, Math.min(side, 1)) * 0.7 });
      panner.connect(output.sounds);
      playback.stop = output.play(voice, panner, end);
      // Otherwise all that a locked phone has missed would sound at once when it wakes.
      setTimeout(() => output.context.state !== "running" && playback.stop(), patienceForASound);
    });
    return playback;
  }

  // Repeats whichever file is wanted, for as long as it can be heard. The result ends that.
  private keepLooping(channel: Channel, wanted: () => string): () => void {
    const audible = computed(() => (volumes[channel].value > 0 ? wanted() : ""));
    const hash = computed(() => this.assets.catalogue.value && hashOf(this.assets, audible.value));
    return effect(() => {
      const [output, file] = [speaker.value, audible.value];
      return output && hash.value ? untracked(() => this.beginLoop(output, channel, file)) : undefined;
    });
  }

  // The result fades the loop out.
  private beginLoop(output: Speaker, channel: Channel, file: string): () => void {
    const level = new GainNode(output.context, { gain: 0 });
    const fadeTo = (gain: number) => {
      const [now, from] = [output.context.currentTime, level.gain.value];
      level.gain.cancelScheduledValues(now).setValueAtTime(from, now);
      level.gain.linearRampToValueAtTime(gain, now + fadeSeconds[channel]);
    };
    let isWanted = true;
    let stop = () => {};
    void this.voiceOf(output, file, true).then((voice) => {
      if (!voice || !isWanted) return voice?.stop();
      level.connect(output[channel]);
      stop = output.play(voice, level);
      fadeTo(1);
    });
    return () => {
      isWanted = false;
      fadeTo(0);
      setTimeout(stop, fadeSeconds[channel] * 1000);
    };
  }

  private async voiceOf({ context }: Speaker, file: string, loop: boolean): Promise<Voice | null> {
    try {
      const kept = this.decoded.get(hashOf(this.assets, file));
      const sound = kept ?? (await openSound(context, await bytesOf(this.assets, file), loop));
      if (!(sound instanceof AudioBuffer)) return sound;
      const memory = sound.length * sound.numberOfChannels * 4;
      const hash = hashOf(this.assets, file);
      if (hash && memory <= budget) this.decoded.set(hash, sound, memory);
      this.decoded.trim();
      return voiceOfSamples(context, sound, loop);
    } catch (error) {
      warn(file, error);
      return null;
    }
  }
}

const players = new WeakMap<Assets, Sound>();

export function soundOf(assets: Assets): Sound {
  const sound = players.get(assets) ?? new Sound(assets);
  players.set(assets, sound);
  return sound;
}
