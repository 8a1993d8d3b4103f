import { useState } from "preact/hooks";
import type { Command, MenuItem } from "../protocol/types";
import { Button, Options } from "../widgets/button";
import { Sheet } from "../widgets/sheet";
import { WordsForm } from "../widgets/words_form";
import type { Menu } from "./verb_picker";
import type { World } from "./world";

// A shop's title is a sentence about the purse, which cannot begin an echo.
function leadOf({ title = "", label = "" }: MenuItem): string {
  return title.endsWith(".") ? label.replace("…", "") : title;
}

export function VerbMenu({ world: { session, picker }, menu }: { world: World; menu: Menu }) {
  const [opened, setOpened] = useState<MenuItem | null>(null);
  const { name = "" } = menu.subject;
  const send = (command: Command | undefined, echo?: string) => command && session.send(command, echo);

  const choose = (item: MenuItem) => {
    if (item.asks || item.options?.length) {
      setOpened(item);
    } else if (item.prompt) {
      picker.letGo();
      picker.held.value = item;
    } else {
      const label = item.label?.replace("…", "");
      send(item.command, item.command?.thing ? `${label}: ${name}` : label);
    }
  };

  return (
    <Sheet title={opened?.asks ?? opened?.title ?? name} near={menu.near} onClose={() => picker.letGo()}>
      {opened?.asks ? (
        <WordsForm label={opened.asks} send={(text) => send(opened.command && { ...opened.command, text })} />
      ) : opened?.options ? (
        <Options
          class="choices"
          options={opened.options}
          choose={({ command, text }) => send(command, `${leadOf(opened)}: ${text}`)}
        />
      ) : (
        <div class="verbs">
          {menu.items.map((item, index) => (
            <Button key={index} icon={item.icon} onClick={() => choose(item)}>
              {item.label}
            </Button>
          ))}
        </div>
      )}
    </Sheet>
  );
}
