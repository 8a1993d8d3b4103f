const longestStep = 0.5;
const fullRate = 45;
const mostLateFrames = 40;

// Calls for frames as often as the last one asked, and not at all when it asked for none.
export class FrameClock {
  isStrained = false; // Most frames have come late for a while. It then stays so.

  private lateFrames = 0;
  private isAtFullRate = false;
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
    if (this.isAtFullRate) this.lateFrames = Math.max(0, this.lateFrames + (seconds > 1 / fullRate ? 1 : -1));
    this.isStrained ||= this.lateFrames > mostLateFrames;
    const rate = this.frame(seconds);
    this.isAtFullRate = rate >= fullRate;
    if (this.isAtFullRate || this.request) {
      this.wake();
    } else if (rate > 0) {
      // The frame itself comes half a refresh after it is asked for.
      this.timer = setTimeout(() => this.wake(), now + 1000 / rate - 8 - performance.now());
    } else {
      this.last = undefined;
    }
  }
}
