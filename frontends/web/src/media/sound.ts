import { computed, effect, signal, untracked } from "@preact/signals";
import type { Assets } from "../client/client";
import { Cache } from "./cache";
import { bytesOf, hashOf } from "./files";
import { type Speaker, speaker, type Voice, volumes } from "./speaker";
import { openSound, voiceOfSamples } from "./voices";
import { warn } from "./warnings";

export { volumes };

const fadeSeconds = 1.5;
const patienceForASound = 2000;
const mostSounds = 14;
const budget = 32 << 20;

// Plays a world's songs and sounds.
export class Sound {
  private readonly song = signal("");
  private readonly decoded = new Cache<AudioBuffer>(budget);
  private sounding = 0;

  constructor(private readonly assets: Assets) {
    const audible = computed(() => (volumes.music.value > 0 ? this.song.value : ""));
    const hash = computed(() => assets.catalogue.value && hashOf(assets, audible.value));
    effect(() => {
      const [output, file] = [speaker.value, audible.value];
      return output && hash.value ? untracked(() => this.beginSong(output, file)) : undefined;
    });
  }

  // A song loops, and fades in as the last one fades out. An empty name is silence.
  playSong(file: string): void {
    this.song.value = file;
  }

  // The side goes from -1, on the left, to 1. A sound that would come late is left out.
  async playSound(file: string, side = 0): Promise<void> {
    const output = speaker.peek();
    if (!output || volumes.sounds.peek() === 0 || this.sounding >= mostSounds) return;
    const deadline = performance.now() + patienceForASound;
    this.sounding++;
    const voice = await this.voiceOf(output, file, false);
    if (!voice || performance.now() > deadline) {
      voice?.stop();
      this.sounding--;
      return;
    }
    const panner = new StereoPannerNode(output.context, { pan: Math.max(-1, Math.min(side, 1)) * 0.7 });
    panner.connect(output.sounds);
    const stop = output.play(voice, panner, () => this.sounding--);
    // Otherwise all that a locked phone has missed would sound at once when it wakes.
    setTimeout(() => output.context.state !== "running" && stop(), patienceForASound);
  }

  // The result fades the song out.
  private beginSong(output: Speaker, file: string): () => void {
    const level = new GainNode(output.context, { gain: 0 });
    const fadeTo = (gain: number) => {
      const [now, from] = [output.context.currentTime, level.gain.value];
      level.gain.cancelScheduledValues(now).setValueAtTime(from, now);
      level.gain.linearRampToValueAtTime(gain, now + fadeSeconds);
    };
    let isWanted = true;
    let stop = () => {};
    void this.voiceOf(output, file, true).then((voice) => {
      if (!voice || !isWanted) return voice?.stop();
      level.connect(output.music);
      stop = output.play(voice, level);
      fadeTo(1);
    });
    return () => {
      isWanted = false;
      fadeTo(0);
      setTimeout(stop, fadeSeconds * 1000);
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
