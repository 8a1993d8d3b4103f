import type { Signal } from "@preact/signals";
import { t } from "../language/words";
import { Button } from "../widgets/button";
import { LanguagePicker } from "../widgets/language_picker";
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
    <Sheet title={t("page.header.settings")} onClose={onClose}>
      <div>
        <LanguagePicker
          ofWorld={session.client.mirror.value.languages}
          choose={(code) => session.client.chooseLanguage(code)}
        />
        <Volume label={t("page.settings.music")} level={settings.music} />
        <Volume label={t("page.settings.sounds")} level={settings.sounds} />
        <label class="setting">
          {t("page.settings.text_size")}
          <select
            value={textSize.value}
            onChange={({ currentTarget }) => {
              textSize.value = Number(currentTarget.value);
            }}
          >
            {textSizes.map((size) => (
              <option key={size} value={size}>
                {size === 100 ? t("page.settings.usual_size") : `${size}%`}
              </option>
            ))}
          </select>
        </label>
        <Check label={t("page.settings.text_only")} isOn={textOnly} />
        {session.client.assets.catalogue.value.theme && (
          <Check label={t("page.settings.world_theme")} isOn={settings.worldTheme} />
        )}
      </div>
      {document.fullscreenEnabled && (
        <Button onClick={toggleFullScreen}>{t("page.settings.full_screen")}</Button>
      )}
      <Button onClick={() => open("device")}>{t("page.device.title")}</Button>
      <Button onClick={() => session.client.changePlayer()}>{t("page.banner.change_player")}</Button>
      <Button class="danger" onClick={leave}>
        {t("page.settings.leave")}
      </Button>
    </Sheet>
  );
}
