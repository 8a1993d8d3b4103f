import { signal } from "@preact/signals";

export const volumes = { music: signal(0.6), sounds: signal(0.8) };

// A voice is a song or a sound that is ready to be played once.
export interface Voice {
  start(output: AudioNode, onEnd: () => void): void;
  stop(): void;
  resume?(): void;
}

// The speaker is the page's one audio context. It sleeps while there is nothing to play.
export class Speaker {
  readonly context = new AudioContext();
  readonly music = this.channel(volumes.music);
  readonly sounds = this.channel(volumes.sounds);
  private readonly voices = new Set<Voice>();

  // The result stops the voice.
  play(voice: Voice, output: AudioNode, onEnd = () => {}): () => void {
    const stop = () => {
      if (!this.voices.delete(voice)) return;
      voice.stop();
      output.disconnect();
      onEnd();
      this.sleepIfIdle();
    };
    this.voices.add(voice);
    voice.start(output, stop);
    this.wake();
    return stop;
  }

  get isBusy(): boolean {
    return this.voices.size > 0;
  }

  wake(): void {
    this.context.resume().then(
      () => this.sleepIfIdle(),
      () => {}, // The next tap tries again.
    );
    for (const voice of this.voices) voice.resume?.();
  }

  private sleepIfIdle(): void {
    if (!this.isBusy) void this.context.suspend();
  }

  private channel(volume: typeof volumes.music): GainNode {
    const node = this.context.createGain();
    node.connect(this.context.destination);
    volume.subscribe((value) => {
      node.gain.value = value;
    });
    return node;
  }
}

// It is null until the first tap or key, before which a browser plays nothing.
export const speaker = signal<Speaker | null>(null);

let isUnlocked = false;

// Browsers differ in which events let sound begin, and a locked phone stops it again.
function onGesture(): void {
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false) return;
  const own = speaker.peek() ?? new Speaker();
  if (!speaker.peek()) {
    own.context.onstatechange = () => {
      isUnlocked ||= own.context.state === "running";
    };
  }
  speaker.value = own;
  if (own.isBusy || !isUnlocked) own.wake();
}

for (const type of ["click", "touchend", "keydown"]) {
  addEventListener(type, onGesture, { capture: true, passive: true });
}
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && speaker.peek()?.isBusy) speaker.peek()?.wake();
});
