import "./link.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../language/words";
import { Button } from "./button";

export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg
      class="qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

// Shows a link as a QR code and as text. The label names it, as in t("page.invite.link").
export function SharedLink({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  const copy = async () => {
    field.current?.focus(); // An iPhone selects nothing in a field that lacks the focus.
    field.current?.setSelectionRange(0, link.length);
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(t("page.link.copied"));
    } catch {
      // A page on plain http has no clipboard API.
      setOutcome(document.execCommand("copy") ? t("page.link.copied") : t("page.link.copy_yourself"));
    }
  };

  // Sharing fails if the player thinks better of it, which needs no answer.
  const share = () => navigator.share({ url: link }).catch(() => {});

  return (
    <div class="shared-link stack">
      <QrCode text={link} label={t("page.link.as_code", { link: label })} />
      <div class="row">
        <input ref={field} readOnly aria-label={label} value={link} onFocus={() => field.current?.select()} />
        <Button onClick={copy}>{t("page.link.copy")}</Button>
        {"share" in navigator && <Button onClick={share}>{t("page.link.share")}</Button>}
      </div>
      <p role="status" class="muted">
        {outcome}
      </p>
    </div>
  );
}
