import "./gauges.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/words";
import type { Gauge } from "../protocol/overlay";
import { Button } from "../widgets/button";
import type { World } from "./world";

const lastSeconds = 30;

// This is countdown_text() of schema/protocol/overlay.cpp.
function countdownText(seconds: number): string {
  const padded = (number: number) => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
  return `${start}:${padded(seconds % 60)}`;
}

// A timer is no live region, so a screen reader says it only when the player asks.
function Countdown({ gauge: { value = 0, running }, since }: { gauge: Gauge; since: number }) {
  const [, setTicks] = useState(0);
  const passed = running ? performance.now() - since : 0;
  const left = Math.max(0, value - Math.floor(passed / 1000));
  useEffect(() => {
    if (!running || left === 0) return undefined;
    const next = since + (value - left + 1) * 1000;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), next - performance.now() + 1);
    return () => clearTimeout(timer);
  });
  return (
    <b role="timer" class={running && left <= lastSeconds ? "bad" : undefined}>
      {countdownText(left)}
    </b>
  );
}

function Value({ gauge, since }: { gauge: Gauge; since: number }) {
  const { kind, id, label, text, fill = 0 } = gauge;
  if (kind === "countdown") return <Countdown gauge={gauge} since={since} />;
  if (kind === "text") return <span dir="auto">{text}</span>;
  if (kind !== "bar") return <b>{text}</b>;
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: Browsers give a meter colours of their own. */}
      <span
        class="bar"
        role="meter"
        aria-label={label || id}
        aria-valuenow={fill}
        aria-valuetext={text}
        style={{ "--fill": `${fill}%` }}
      />
      <b aria-hidden="true">{text}</b>
    </>
  );
}

export function Gauges({ world: { overlay } }: { world: World }) {
  const gauges = overlay.gauges.value ?? [];
  const isPutOff = overlay.putOff.value !== undefined;
  if (gauges.length === 0 && !isPutOff) return null;
  const unfold = () => {
    overlay.putOff.value = undefined;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keys must be able to scroll it.
    <section class="status gauges" aria-label={t("page.gauges.label")} tabIndex={0}>
      {isPutOff && (
        <Button class="primary" onClick={unfold}>
          {t("page.question.show")}
        </Button>
      )}
      {gauges.map((gauge) => (
        <p key={gauge.id} class="gauge" data-kind={gauge.kind} style={{ "--colour": gauge.colour }}>
          {gauge.label && (
            <span class="muted" dir="auto">
              {gauge.label}
            </span>
          )}
          <Value gauge={gauge} since={overlay.receivedAt.value} />
        </p>
      ))}
    </section>
  );
}
