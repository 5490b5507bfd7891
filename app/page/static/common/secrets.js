// The API key and the admin token: asking for them, and how long the browser holds them.

import { ask } from "./dialogs.js";

class Secret {
  #asking = null;

  constructor(question, value = "", onChange = () => {}) {
    Object.assign(this, { question, value, onChange });
  }

  /** Requests that are refused at the same time share one question. */
  ask(fault) {
    this.#set("");
    const { label, ...question } = this.question;
    const field = { label, type: "password" };
    return (this.#asking ??= ask({ ...question, fault, field, confirm: "Weiter" })
      .then((value) => this.#set(value))
      .finally(() => (this.#asking = null)));
  }

  #set(value) {
    this.value = value;
    this.onChange(value);
  }
}

/** Null where the browser is set to keep no site data. */
function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

export const apiKey = new Secret(
  {
    title: "Zugangsschlüssel nötig",
    text:
      "Dieser Server verlangt einen Zugangsschlüssel (API-Key). Sie erhalten ihn von Ihrem " +
      "Administrator. Der Browser behält ihn, bis Sie diesen Tab schließen.",
    label: "Zugangsschlüssel",
  },
  tabStorage()?.getItem("api-key") ?? "",
  (value) => tabStorage()?.setItem("api-key", value),
);

export const adminToken = new Secret({
  title: "Admin-Token nötig",
  text:
    "Trainingsbeispiele kann nur speichern, wer das Admin-Token kennt. Der Browser behält es, " +
    "bis Sie die Seite neu laden oder schließen.",
  label: "Admin-Token",
});
