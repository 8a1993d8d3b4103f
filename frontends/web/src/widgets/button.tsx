import type { ComponentChildren } from "preact";
import type { Option } from "../protocol/types";
import { settings } from "./settings";

// The name is that of a stock icon, such as "map" or ":icons/map".
export function Icon({ name }: { name: string }) {
  if (settings.textOnly.value) return null;
  const file = encodeURIComponent(name.replace(":icons/", ""));
  return <span class="icon" style={{ "--shape": `url(stock/icons/${file}.svg)` }} />;
}

interface ButtonProps {
  onClick?: (event: MouseEvent) => void; // A button without it submits its form.
  class?: string; // The theme has "primary", "quiet" and "danger".
  icon?: string;
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ icon, label, pressed, children, ...rest }: ButtonProps) {
  return (
    <button type={rest.onClick ? "button" : "submit"} aria-label={label} aria-pressed={pressed} {...rest}>
      {icon && <Icon name={icon} />}
      <span dir="auto">{children}</span>
    </button>
  );
}

interface OptionsProps {
  options: readonly Option[];
  choose: (option: Option) => void;
  class?: string;
}

export function Options({ options, choose, class: layout = "row" }: OptionsProps) {
  return (
    <div class={layout}>
      {options.map((option) => (
        <Button key={JSON.stringify(option)} onClick={() => choose(option)}>
          {option.text}
        </Button>
      ))}
    </div>
  );
}
