const longestStep = 0.5;
const fullRate = 45;

// Calls for frames as often as the last one asked, and not at all when it asked for none.
export class FrameClock {
  private request = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private last: number | undefined;

  // The frame is given the seconds since the last, and gives the frames a second that it wants.
  constructor(private readonly frame: (seconds: number) => number) {}

  wake(): void {
    clearTimeout(this.timer);
    this.request ||= requestAnimationFrame((now) => this.run(now));
  }

  stop(): void {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.last = undefined;
  }

  private run(now: number): void {
    this.request = 0;
    const seconds = Math.min((now - (this.last ?? now)) / 1000, longestStep);
    this.last = now;
    const rate = this.frame(seconds);
    if (rate >= fullRate || this.request) {
      this.wake();
    } else if (rate > 0) {
      // The frame itself comes half a refresh after it is asked for.
      this.timer = setTimeout(() => this.wake(), now + 1000 / rate - 8 - performance.now());
    } else {
      this.last = undefined;
    }
  }
}
