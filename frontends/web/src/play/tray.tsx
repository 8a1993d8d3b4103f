import "./tray.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/words";
import { colourOf, iconOf } from "../media/costumes";
import { Picture } from "../media/picture";
import type { Person, Point } from "../protocol/types";
import { exitKey, thingsInScene } from "../scene/hotspots";
import { Button, Icon } from "../widgets/button";
import { settings } from "../widgets/settings";
import { going } from "./exits";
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

function People({ world, people }: { world: World; people: Person[] }) {
  const catalogue = world.session.client.assets.catalogue.value;
  return people.map((person) => (
    <Chip key={person.id} world={world} subject={person} kind="person">
      <span class="dot" style={{ "--colour": colourOf(person, catalogue) }} />
      <span dir="auto">{person.name}</span>
    </Chip>
  ));
}

// Players have a place of their own, so that their comings and goings move no other button.
function Players({ world }: { world: World }) {
  const { people = [], self } = world.session.client.mirror.value.view;
  const players = people
    .filter(({ id, player }) => player && id !== self)
    .sort((one, other) => Number(one.id.slice(1)) - Number(other.id.slice(1)));
  if (players.length === 0) return null;
  return (
    <fieldset class="chips players" aria-label={t("page.tray.players")}>
      <People world={world} people={players} />
    </fieldset>
  );
}

function Surroundings({ world }: { world: World }) {
  const { view, map, standing } = world.session.client.mirror.value;
  const list = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [view.room?.id]);

  // With no pictures, the log has a close-up's text, and its parts are among the other things.
  const isTextOnly = settings.textOnly.value;
  const closeUp = isTextOnly && !standing.spectator && view.overlay?.close_up;
  const things = isTextOnly ? view.things : thingsInScene(view.things);

  return (
    <fieldset ref={list} class="chips" aria-label={t("page.tray.surroundings")}>
      {closeUp && (
        <Button class="chip" onClick={() => world.session.send(closeUp.close, t("page.close_up.step_back"))}>
          {t("page.close_up.step_back")}
        </Button>
      )}
      {view.room?.exits?.map(({ direction, to, label = direction }) => {
        const place = map.rooms?.find(({ id }) => id === to)?.name;
        const way = going(view.room, direction);
        const turn = compass.indexOf({ up: "north", down: "south" }[direction] ?? direction);
        return (
          <Chip
            key={exitKey(direction)}
            world={world}
            subject={{ direction }}
            kind="exit"
            label={place ? t("page.exit.to_place", { going: way, place }) : way}
          >
            <span class="bearing" style={{ "--turn": `${Math.max(turn, 0) * 45}deg` }}>
              <Icon name={turn < 0 ? "walk" : "arrow"} />
            </span>
            {label}
          </Chip>
        );
      })}
      <People world={world} people={view.people?.filter(({ player }) => !player) ?? []} />
      {things?.map((thing) => (
        <Chip key={thing.id} world={world} subject={thing} kind="thing">
          <span dir="auto">{thing.name}</span>
        </Chip>
      ))}
    </fieldset>
  );
}

function Inventory({ world }: { world: World }) {
  const { mirror, assets } = world.session.client;
  const things = mirror.value.view.inventory ?? [];

  // The newest comes first, where it is seen.
  const order = world.carried.value;
  const sorted = [...things].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));

  return (
    <fieldset class="chips inventory" aria-label={t("page.tray.carry")}>
      <span class="inventory-title" aria-hidden="true">
        {things.length === 0 ? t("page.tray.carry_nothing") : t("page.tray.carry")}
      </span>
      {sorted.map((thing) => (
        <Chip
          key={thing.id}
          world={world}
          subject={thing}
          kind="carried"
          label={thing.lit ? t("page.tray.lit", { thing: thing.name }) : thing.name}
        >
          {settings.textOnly.value ? (
            <span dir="auto">{thing.name}</span>
          ) : (
            <>
              <Picture
                class={thing.lit ? "item lit" : "item"}
                assets={assets}
                name={iconOf(thing)}
                frames={thing.icon ? 0 : thing.motion?.frames}
              />
              {(thing.count ?? 0) > 1 && <span class="pile-count">{thing.count}</span>}
            </>
          )}
        </Chip>
      ))}
    </fieldset>
  );
}

export function Tray({ world }: { world: World }) {
  const held = world.picker.held.value;
  return (
    <section class="tray world-tray" aria-label={t("page.tray.label")} tabIndex={-1} data-refuge>
      <div class="held" data-empty={!held}>
        <p role="status" dir="auto">
          {held && `${held.prompt}…`}
        </p>
        {held && (
          <Button class="quiet" onClick={() => world.picker.letGo()}>
            {t("page.cancel")}
          </Button>
        )}
      </div>
      <Surroundings world={world} />
      <div class="strip">
        <Inventory world={world} />
        <Players world={world} />
      </div>
    </section>
  );
}
