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
      entrance.note.value = `That is not a chat address. Write it like name@${home}.`;
    }
  };

  return (
    <form class="stack" onSubmit={submit}>
      <p>Log in with your chat account on this server. Only this tab keeps the password.</p>
      <label class="field">
        Your address
        <input
          name="address"
          type="text"
          required
          inputMode="email"
          autocomplete="username"
          autocapitalize="none"
          spellcheck={false}
          placeholder={`name@${home}`}
          defaultValue={lastAddress}
        />
      </label>
      <label class="field">
        Password
        <input name="password" type="password" required autocomplete="current-password" />
      </label>
      <Button class="primary">Log in</Button>
    </form>
  );
}
