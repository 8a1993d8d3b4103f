import { t } from "../language/words";
import { Button } from "../widgets/button";
import type { Entrance } from "./entrance";

// The address stays for the next try, after a wrong password.
let lastAddress = "";

export function AccountForm({ entrance }: { entrance: Entrance }) {
  const home = entrance.invitation?.world.replace(/^[^.]*\./, "") ?? "";

  const submit = (event: Event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    lastAddress = String(fields.get("address")).trim();
    const address = (lastAddress.includes("@") ? lastAddress : `${lastAddress}@${home}`).toLowerCase();
    if (/^[^\s@/]+@[^\s@/]+$/.test(address)) {
      entrance.logIn({ kind: "own", address, password: String(fields.get("password")) });
    } else {
      entrance.note.value = () => t("page.join.no_address", { domain: home });
    }
  };

  return (
    <form class="stack" onSubmit={submit}>
      <p>{t("page.join.about_account")}</p>
      <label class="field">
        {t("page.join.address")}
        <input
          name="address"
          type="text"
          required
          inputMode="email"
          autocomplete="username"
          autocapitalize="none"
          spellcheck={false}
          placeholder={t("page.join.example_address", { domain: home })}
          defaultValue={lastAddress}
        />
      </label>
      <label class="field">
        {t("page.join.password")}
        <input name="password" type="password" required autocomplete="current-password" />
      </label>
      <Button class="primary">{t("page.join.log_in")}</Button>
    </form>
  );
}
