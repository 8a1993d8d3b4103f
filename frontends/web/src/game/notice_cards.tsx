import { useEffect, useState } from "preact/hooks";
import { t } from "../language/words";
import { Button } from "../widgets/button";
import type { Session } from "../widgets/session";
import { WhisperSheet } from "../widgets/whisper_sheet";
import type { Notice, Notices } from "./notices";

const timeToNotice = 1000;
const mostUnfolded = 2;

// An offer must not be swapped for another just as the finger comes down on Accept.
function useAreOffersSteady(notices: Notice[]): boolean {
  const offers = JSON.stringify(notices.filter(({ kind }) => kind === "offer"));
  const [steady, setSteady] = useState(offers);
  useEffect(() => {
    const timer = setTimeout(() => setSteady(offers), timeToNotice);
    return () => clearTimeout(timer);
  }, [offers]);
  return steady === offers;
}

// The cards are not a live region, since the log has read them out.
export function NoticeCards({ session, notices }: { session: Session; notices: Notices }) {
  const [whisperer, setWhisperer] = useState<Notice["from"]>(undefined);
  const all = notices.all.value;
  const [isUnfolded, setUnfolded] = useState(false);
  const folded = all.length - mostUnfolded;
  useEffect(() => setUnfolded(false), [folded > 0]);
  const areOffersSteady = useAreOffersSteady(all);
  return (
    <>
      {all.length > 0 && (
        <section class="notices" aria-label={t("page.notices.label")}>
          {(isUnfolded ? all : all.slice(0, mostUnfolded)).map((notice) => (
            <div
              key={notice.kind + (notice.from?.name ?? notice.text)}
              class="notice"
              data-kind={notice.kind}
            >
              <p class="prose" dir="ltr">
                {notice.text}
              </p>
              <div class="row">
                {notice.options?.map(({ text, command }, index) => (
                  <Button
                    key={text}
                    disabled={notice.kind === "offer" && !areOffersSteady}
                    class={
                      index === 0 && notice.from?.id !== session.client.mirror.value.view.self
                        ? "primary"
                        : ""
                    }
                    onClick={() => {
                      notices.dismiss(notice);
                      session.send(command, text);
                    }}
                  >
                    {text}
                  </Button>
                ))}
                {notice.kind === "whisper" && (
                  <Button onClick={() => setWhisperer(notice.from)}>{t("page.notices.reply")}</Button>
                )}
                <button
                  type="button"
                  class="quiet cross"
                  aria-label={t("page.notices.dismiss")}
                  onClick={() => notices.dismiss(notice)}
                />
              </div>
            </div>
          ))}
          {folded > 0 && !isUnfolded && (
            <Button onClick={() => setUnfolded(true)}>{t("page.notices.more", { count: folded })}</Button>
          )}
        </section>
      )}
      {whisperer && <WhisperSheet session={session} to={whisperer} onClose={() => setWhisperer(undefined)} />}
    </>
  );
}
