import "./figure_picker.css";
import { useId } from "preact/hooks";
import type { Assets } from "../client/client";
import { t } from "../language/words";
import { Figure } from "../media/picture";
import type { Costume } from "../protocol/types";
import { settings } from "./settings";

interface FigurePickerProps {
  assets: Assets;
  costumes: readonly Costume[];
  chosen?: string;
  choose: (id: string) => void;
}

export function FigurePicker({ assets, costumes, chosen, choose }: FigurePickerProps) {
  const group = useId();
  const hasPictures = !settings.textOnly.value;
  return (
    <fieldset class={`figure-picker${hasPictures ? " pictured" : ""}${costumes.length > 5 ? " many" : ""}`}>
      <legend>{t("page.figure.label")}</legend>
      <div>
        {costumes.map((costume) => {
          const { id = "", label = id } = costume;
          return (
            <label key={id}>
              <input type="radio" name={group} checked={id === chosen} onChange={() => choose(id)} />
              {hasPictures && <Figure assets={assets} costume={costume} />}
              <span class={hasPictures ? "unseen" : ""}>{label.replace(/[-_]/g, " ")}</span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
