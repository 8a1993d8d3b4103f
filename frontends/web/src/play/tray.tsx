import "./tray.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { colourOf, iconOf } from "../media/costumes";
import { Picture } from "../media/picture";
import type { Id, Point } from "../protocol/types";
import { exitKey } from "../scene/hotspots";
import { Button, Icon } from "../widgets/button";
import { settings } from "../widgets/settings";
import type { Subject } from "./verb_picker";
import type { World } from "./world";

const compass = ["east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"];

export function middleOf({ currentTarget }: MouseEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

interface ChipProps {
  world: World;
  subject: Subject;
  kind: "exit" | "person" | "thing" | "carried";
  label?: string;
  children: ComponentChildren;
}

// A chip is the button for something in the room, which serves the keys and screen readers too.
function Chip({ world: { picker, pointedAt }, subject, kind, label, children }: ChipProps) {
  const pointAt = (isOn: boolean) => {
    pointedAt.value = isOn ? (subject.id ?? exitKey(subject.direction ?? "")) : undefined;
  };
  return (
    <button
      type="button"
      class="chip"
      data-kind={kind}
      data-held={subject.id !== undefined && picker.held.value?.command?.thing === subject.id}
      aria-label={label}
      title={label}
      onClick={(event) => picker.touch(subject, middleOf(event))}
      onContextMenu={(event) => {
        event.preventDefault();
        picker.inspect(subject);
      }}
      onFocus={({ currentTarget }) => pointAt(currentTarget.matches(":focus-visible"))}
      onBlur={() => pointAt(false)}
    >
      {children}
    </button>
  );
}

function Surroundings({ world }: { world: World }) {
  const { mirror, assets } = world.session.client;
  const { view, map } = mirror.value;
  const list = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [view.room?.id]);

  // Players come last, in the order of joining, so that their comings and goings move no other button.
  const people = (isPlayer: boolean) =>
    (view.people ?? [])
      .filter(({ id, player = false }) => id !== view.self && player === isPlayer)
      .sort((one, other) => (isPlayer ? Number(one.id.slice(1)) - Number(other.id.slice(1)) : 0))
      .map((person) => (
        <Chip key={person.id} world={world} subject={person} kind="person">
          <span class="dot" style={{ "--colour": colourOf(person, assets.catalogue.value) }} />
          <span dir="auto">{person.name}</span>
        </Chip>
      ));

  return (
    <fieldset ref={list} class="chips" aria-label="Exits, people and things here">
      {view.room?.exits?.map(({ direction, to }) => {
        const place = map.rooms?.find(({ id }) => id === to)?.name;
        const turn = compass.indexOf({ up: "north", down: "south" }[direction] ?? direction);
        return (
          <Chip
            key={exitKey(direction)}
            world={world}
            subject={{ direction }}
            kind="exit"
            label={`Go ${direction}${place ? `, to ${place}` : ""}`}
          >
            <span class="bearing" style={{ "--turn": `${Math.max(turn, 0) * 45}deg` }}>
              <Icon name={turn < 0 ? "walk" : "arrow"} />
            </span>
            {direction}
          </Chip>
        );
      })}
      {people(false)}
      {view.things?.map((thing) => (
        <Chip key={thing.id} world={world} subject={thing} kind="thing">
          <span dir="auto">{thing.name}</span>
        </Chip>
      ))}
      {people(true)}
    </fieldset>
  );
}

function Inventory({ world }: { world: World }) {
  const { mirror, assets } = world.session.client;
  const things = mirror.value.view.inventory ?? [];

  // The newest comes first, where it is seen.
  const order = useMemo(() => new Map<Id, number>(), []);
  for (const { id } of things) order.set(id, order.get(id) ?? order.size);
  const sorted = [...things].sort((a, b) => (order.get(b.id) ?? 0) - (order.get(a.id) ?? 0));

  return (
    <fieldset class="chips inventory" aria-label="You carry" data-empty={things.length === 0}>
      <span class="inventory-title" aria-hidden="true">
        {things.length === 0 ? "You carry nothing yet." : "You carry"}
      </span>
      {sorted.map((thing) => (
        <Chip
          key={thing.id}
          world={world}
          subject={thing}
          kind="carried"
          label={thing.lit ? `${thing.name}, lit` : thing.name}
        >
          {settings.textOnly.value ? (
            <span dir="auto">{thing.name}</span>
          ) : (
            <Picture class={thing.lit ? "item lit" : "item"} assets={assets} name={iconOf(thing)} />
          )}
        </Chip>
      ))}
    </fieldset>
  );
}

export function Tray({ world }: { world: World }) {
  const held = world.picker.held.value;
  return (
    <section class="tray world-tray" aria-label="Within reach" tabIndex={-1} data-refuge>
      <div class="held" data-empty={!held}>
        <p role="status" dir="auto">
          {held && `${held.prompt}…`}
        </p>
        {held && (
          <Button class="quiet" onClick={() => world.picker.letGo()}>
            Cancel
          </Button>
        )}
      </div>
      <Surroundings world={world} />
      <Inventory world={world} />
    </section>
  );
}
