import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/words";
import type { StoryFile } from "../protocol/types";
import { Button } from "../widgets/button";
import { download } from "../widgets/download";
import type { Session } from "../widgets/session";
import { Sheet } from "../widgets/sheet";
import { bytesOf, downloadName, labelOf, remove, sizeOf, upload } from "./files";
import { forStory, mayType, nextAnswer } from "./input";
import { receiveStory } from "./receive";

const verbs = {
  save: { kind: "save", reads: false },
  restore: { kind: "save", reads: true },
  script: { kind: "transcript", reads: false },
};

// Types the story's own command, and then the name if the story asks for one.
async function typeWithName(session: Session, verb: keyof typeof verbs, name: string): Promise<void> {
  const { client } = session;
  const question = () => client.mirror.peek().view.story?.wants_file;
  const isAsked = () =>
    question()?.kind === verbs[verb].kind && Boolean(question()?.reads) === verbs[verb].reads;
  const type = (line: string) => {
    const answer = nextAnswer(client);
    session.send(line);
    return answer;
  };
  if (question() && !isAsked()) await type("@cancel");
  if (client.mirror.peek().view.story?.ended) await type("@new game");
  session.begin(verb, isAsked() ? name : `${verb} ${name}`);
  if (!isAsked()) {
    // The sheet has the name already, so the notice that asks for one is left out.
    const { events = [] } = await client.ask(verb);
    receiveStory(session, isAsked() ? events.filter(({ kind }) => kind !== "notice") : events);
  }
  if (isAsked()) client.send(forStory(name));
}

interface FileProps {
  file: StoryFile;
  actions: [verb: string, label: string, act: (() => void) | false][];
  remove: (() => void) | false;
}

function FileRow({ file, actions, remove }: FileProps) {
  const [isDeleting, setDeleting] = useState(false);
  const name = labelOf(file);
  const keeping: FileProps["actions"] = [
    [t("page.keep"), t("page.saves.keep_file", { name }), () => setDeleting(false)],
  ];
  return (
    <li class="story-file">
      <span>
        <bdi>{name}</bdi>{" "}
        <span class="muted">
          {t("page.saves.kind", { kind: file.kind })}, {sizeOf(file)}
        </span>
      </span>
      <div class="row">
        {(isDeleting ? keeping : actions).map(
          ([verb, label, act]) =>
            act && (
              <Button key={verb} label={label} onClick={act}>
                {verb}
              </Button>
            ),
        )}
        {remove && (
          <Button
            key="delete"
            class="danger"
            label={
              isDeleting
                ? t("page.saves.delete_file_for_good", { name })
                : t("page.saves.delete_file", { name })
            }
            onClick={isDeleting ? remove : () => setDeleting(true)}
          >
            {isDeleting ? t("page.saves.delete_for_good") : t("page.delete")}
          </Button>
        )}
      </div>
    </li>
  );
}

export function SavesSheet({ session, onClose }: { session: Session; onClose: () => void }) {
  const { client } = session;
  const mirror = client.mirror.value;
  const { files = [], keyboard, wants_key } = mirror.view.story ?? {};
  const [name, setName] = useState("");
  const [isDoubting, setDoubting] = useState(false);
  const [outcome, setOutcome] = useState({ text: "", isBad: false });
  const [progress, setProgress] = useState<number | null>(null);
  const [transcript, setTranscript] = useState<{ title: string; text: string } | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const uploading = useRef<AbortController | null>(null);
  useEffect(() => () => uploading.current?.abort(), []);

  const canType = mayType(mirror) && !wants_key;
  const canChange = keyboard ? keyboard.holder === mirror.standing.name : mayType(mirror);
  const wanted = name.trim() || t("page.saves.usual_name");
  const replaces = files.some((file) => file.kind === "save" && labelOf(file) === wanted.toLowerCase());

  const report = (task: () => Promise<string>) => async () => {
    setOutcome({ text: "", isBad: false });
    try {
      setOutcome({ text: await task(), isBad: false });
    } catch (error) {
      setOutcome({ text: error instanceof Error ? error.message : String(error), isBad: true });
    }
  };
  const type = (verb: keyof typeof verbs, fileName: string) => {
    onClose();
    void typeWithName(session, verb, fileName);
  };
  const bring = report(async () => {
    const file = picker.current?.files?.[0];
    if (!file || !picker.current) return "";
    uploading.current = new AbortController();
    try {
      return t("page.saves.uploaded", {
        name: await upload(client, file, setProgress, uploading.current.signal),
      });
    } finally {
      setProgress(null);
      if (picker.current) picker.current.value = "";
    }
  });
  const rowOf = (file: StoryFile) => {
    const read = report(async () => {
      setTranscript({ title: labelOf(file), text: new TextDecoder().decode(await bytesOf(client, file)) });
      return "";
    });
    const fetchFile = report(async () => {
      const bytes = await bytesOf(client, file);
      const fileName = downloadName(file, bytes);
      download(fileName, bytes);
      return t("page.downloaded", { file: fileName });
    });
    const label = labelOf(file);
    const actions: FileProps["actions"] = [
      [
        t("page.saves.restore"),
        t("page.saves.restore_file", { name: label }),
        file.kind === "save" && canType && (() => type("restore", label)),
      ],
      [t("page.saves.read"), t("page.saves.read_file", { name: label }), file.kind === "transcript" && read],
      [t("page.saves.download"), t("page.saves.download_file", { name: label }), fetchFile],
    ];
    const discard = report(() =>
      remove(client, file).then(() => t("page.saves.deleted", { name: labelOf(file) })),
    );
    return <FileRow key={file.name} file={file} actions={actions} remove={canChange && discard} />;
  };

  if (transcript) {
    return (
      <Sheet key="transcript" title={transcript.title} onClose={() => setTranscript(null)}>
        <p class="prose">{transcript.text || t("page.saves.empty_transcript")}</p>
      </Sheet>
    );
  }
  return (
    <Sheet key="saves" title={t("page.saves.title")} onClose={onClose}>
      <p class="muted">
        {t("page.saves.about")}
        {wants_key && ` ${t("page.saves.wants_key")}`}
      </p>
      {canType && (
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            if (replaces && !isDoubting) setDoubting(true);
            else type("save", wanted);
          }}
        >
          <input
            class="grows"
            aria-label={t("page.saves.name")}
            placeholder={t("page.saves.usual_name")}
            dir="auto"
            autocomplete="off"
            maxLength={100}
            value={name}
            onInput={({ currentTarget }) => {
              setName(currentTarget.value);
              setDoubting(false);
            }}
          />
          <Button class="primary">{isDoubting ? t("page.saves.replace") : t("page.save")}</Button>
        </form>
      )}
      {isDoubting && (
        <p role="alert" class="bad">
          {t("page.saves.exists", { name: <bdi>{wanted}</bdi> })}
        </p>
      )}
      {files.length > 0 && <ul class="stack">{files.map(rowOf)}</ul>}
      <input ref={picker} type="file" hidden onChange={bring} />
      {progress === null ? (
        <div class="row">
          {canChange && <Button onClick={() => picker.current?.click()}>{t("page.saves.upload")}</Button>}
          {canType && (
            <Button onClick={() => type("script", t("page.saves.transcript_name"))}>
              {t("page.saves.start_transcript")}
            </Button>
          )}
        </div>
      ) : (
        <div class="row">
          <progress class="grows" aria-label={t("page.saves.uploading")} value={progress} />
          <Button onClick={() => uploading.current?.abort()}>{t("page.saves.stop")}</Button>
        </div>
      )}
      <p role="status" class={outcome.isBad ? "bad" : undefined}>
        {outcome.text}
      </p>
    </Sheet>
  );
}
