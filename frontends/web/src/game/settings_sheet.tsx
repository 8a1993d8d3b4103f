import type { Signal } from "@preact/signals";
import { Button } from "../widgets/button";
import { settings } from "../widgets/settings";
import { Sheet } from "../widgets/sheet";
import type { SheetProps } from "./sheets";

const textSizes = [80, 90, 100, 115, 130, 150, 175, 200];

function Volume({ label, level }: { label: string; level: Signal<number> }) {
  return (
    <label class="setting">
      {label}
      <input
        type="range"
        step={10}
        value={level.value}
        onInput={({ currentTarget }) => {
          level.value = currentTarget.valueAsNumber;
        }}
      />
    </label>
  );
}

function Check({ label, isOn }: { label: string; isOn: Signal<boolean> }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn.value}
        onChange={() => {
          isOn.value = !isOn.value;
        }}
      />
      {label}
    </label>
  );
}

export function SettingsSheet({ session, open, onClose }: SheetProps) {
  const { textOnly, textSize } = settings;
  const toggleFullScreen = () => {
    onClose();
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  };
  const leave = () => {
    onClose();
    session.send(session.client.mirror.value.view.story ? "@quit" : "quit");
  };
  return (
    <Sheet title="Settings" onClose={onClose}>
      <div>
        <Volume label="Music" level={settings.music} />
        <Volume label="Sounds" level={settings.sounds} />
        <label class="setting">
          Text size
          <select
            value={textSize.value}
            onChange={({ currentTarget }) => {
              textSize.value = Number(currentTarget.value);
            }}
          >
            {textSizes.map((size) => (
              <option key={size} value={size}>
                {size === 100 ? "As the system's" : `${size}%`}
              </option>
            ))}
          </select>
        </label>
        <Check label="Text only" isOn={textOnly} />
        {session.client.assets.catalogue.value.theme && (
          <Check label="This world's typeface and colours" isOn={settings.worldTheme} />
        )}
      </div>
      {document.fullscreenEnabled && <Button onClick={toggleFullScreen}>Full screen</Button>}
      <Button onClick={() => open("device")}>Continue on another device</Button>
      <Button onClick={() => session.client.changePlayer()}>Play as somebody else</Button>
      <Button class="danger" onClick={leave}>
        Leave the game
      </Button>
    </Sheet>
  );
}
