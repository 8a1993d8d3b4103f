import { useEffect, useState } from "preact/hooks";
import { t } from "../language/words";
import type { Costume } from "../protocol/types";
import { Button } from "../widgets/button";
import { FigurePicker } from "../widgets/figure_picker";
import { useAnswers, useOutcome } from "../widgets/report";
import { Sheet } from "../widgets/sheet";
import type { SheetProps } from "./sheets";

const labels = {
  name: () => t("page.profile.name"),
  pronouns: () => t("page.profile.pronouns"),
  description: () => t("page.profile.description"),
};
type Part = keyof typeof labels;
const parts = Object.keys(labels) as Part[];

export function ProfileSheet({ session: { client }, onClose }: SheetProps) {
  const profile = useAnswers(client, { verb: "@profile" })?.find((event) => event.profile)?.profile;
  const [costumes, setCostumes] = useState<Costume[]>([]);
  const [figure, setFigure] = useState<string>();
  const [edits, setEdits] = useState<Partial<Record<Part, string>>>({});
  const [act, outcome] = useOutcome(client);
  useEffect(
    () => void client.preview().then(({ avatars }) => setCostumes(avatars?.costumes ?? [])),
    [client],
  );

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
    <Sheet title={t("page.profile.title")} onClose={onClose}>
      <FigurePicker
        assets={client.assets}
        costumes={costumes}
        chosen={figure ?? profile?.avatar}
        choose={choose}
      />
      <form class="stack" onSubmit={save}>
        {parts.map((part) => (
          <label key={part} class="field">
            {labels[part]()}
            <input
              dir="auto"
              autocomplete="off"
              value={edits[part] ?? (part === "name" ? name : (profile?.[part] ?? ""))}
              onInput={({ currentTarget }) => setEdits({ ...edits, [part]: currentTarget.value })}
            />
          </label>
        ))}
        {outcome}
        <Button class="primary">{t("page.save")}</Button>
      </form>
    </Sheet>
  );
}
