import { useEffect, useState } from "preact/hooks";
import type { Costume } from "../protocol/types";
import { Button } from "../widgets/button";
import { FigurePicker } from "../widgets/figure_picker";
import { useAnswers, useOutcome } from "../widgets/report";
import { Sheet } from "../widgets/sheet";
import type { SheetProps } from "./sheets";

const labels = { name: "Name", pronouns: "Pronouns", description: "Description" } as const;
type Part = keyof typeof labels;
const parts = Object.keys(labels) as Part[];

export function ProfileSheet({ session: { client }, onClose }: SheetProps) {
  const card = useAnswers(client, { verb: "@profile" })?.[0]?.text;
  const [costumes, setCostumes] = useState<Costume[]>([]);
  const [figure, setFigure] = useState<string>();
  const [edits, setEdits] = useState<Partial<Record<Part, string>>>({});
  const [act, outcome] = useOutcome(client);
  useEffect(
    () => void client.preview().then(({ avatars }) => setCostumes(avatars?.costumes ?? [])),
    [client],
  );

  // The card has a line for each part, such as "Pronouns: she/her".
  const lineOf = (label: string) =>
    card
      ?.split("\n")
      .find((line) => line.startsWith(`${label}: `))
      ?.slice(label.length + 2) ?? "";
  const { name } = client.mirror.value.standing;
  const save = (event: Event) => {
    event.preventDefault();
    const changed = parts.filter(
      (part) => edits[part] !== undefined && !(part === "name" && edits.name === name),
    );
    void act(...changed.map((part) => ({ verb: "@profile", text: `${part} ${edits[part]}` })));
  };
  const choose = (id: string) => {
    setFigure(id);
    void act({ verb: "@profile", text: `avatar ${id}` });
  };

  return (
    <Sheet title="Your profile" onClose={onClose}>
      <FigurePicker
        assets={client.assets}
        costumes={costumes}
        chosen={figure ?? lineOf("Avatar")}
        choose={choose}
      />
      <form class="stack" onSubmit={save}>
        {parts.map((part) => (
          <label key={part} class="field">
            {labels[part]}
            <input
              dir="auto"
              autocomplete="off"
              value={edits[part] ?? (part === "name" ? name : lineOf(labels[part]))}
              onInput={({ currentTarget }) => setEdits({ ...edits, [part]: currentTarget.value })}
            />
          </label>
        ))}
        {outcome}
        <Button class="primary">Save</Button>
      </form>
    </Sheet>
  );
}
