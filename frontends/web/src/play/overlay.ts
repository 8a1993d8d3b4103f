import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Client } from "../client/client";
import type { CloseUp, Cutscene, Gauge, Question } from "../protocol/overlay";
import type { GameEvent, Update } from "../protocol/types";
import type { Stage } from "../scene/stage";

const nextSteps = new Set(["walked", "animated", "room"]);

// Holds what stays in view on top of the scene. A question or a close-up opens once the player's figure
// has got there, and closes at once.
export class OverlayState {
  readonly gauges: ReadonlySignal<Gauge[] | undefined>;
  readonly question: ReadonlySignal<Question | undefined>;
  readonly closeUp: ReadonlySignal<CloseUp | undefined>;
  readonly cutscene: ReadonlySignal<Cutscene | undefined>;
  readonly isWatching: ReadonlySignal<boolean>;

  readonly receivedAt = signal(performance.now()); // Countdowns run from here.
  readonly putOff = signal<string | undefined>(undefined); // This is the text of a question that is folded away.
  readonly still = signal<string | undefined>(undefined); // A cut-scene shows this picture.

  constructor(
    private readonly client: Client,
    stage: Stage,
  ) {
    const latest = computed(() => client.mirror.value.view.overlay);
    const staged = computed(() => stage.view.value.overlay);
    this.gauges = computed(() => latest.value?.gauges);
    this.question = computed(() => staged.value?.question && latest.value?.question);
    this.closeUp = computed(() => staged.value?.close_up && latest.value?.close_up);
    this.cutscene = computed(() => latest.value?.cutscene);
    this.isWatching = computed(() => Boolean(client.mirror.value.standing.spectator));
  }

  // The mirror must already include the update.
  receive({ overlay, view, events = [] }: Update): void {
    if (overlay || view) this.receivedAt.value = performance.now();
    const { overlay: now, people } = this.client.mirror.peek().view;
    if (now?.question?.text !== this.putOff.peek()) this.putOff.value = undefined;

    // A picture stays through narration, and through what the players say of it.
    const isNextStep = ({ kind, actor }: GameEvent) =>
      nextSteps.has(kind) || (kind === "said" && !people?.find(({ id }) => id === actor)?.player);
    for (const event of events) {
      if (event.kind === "picture") this.still.value = event.cue;
      else if (isNextStep(event)) this.still.value = undefined;
    }
    if (!now?.cutscene) this.still.value = undefined;
  }
}
