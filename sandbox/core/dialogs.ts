import { expectOnly } from "../common/strict.ts";
import type { Client } from "./client.ts";

export type DialogValues = Record<string, string | boolean>;

export interface DialogSpec {
  kind: "confirm" | "roll" | "rest";
  title: string;
  /** HTML, asked for again after a button that leaves the dialog open. */
  content: () => string;
  /** A field with choices is a select, one with a boolean is a checkbox, and any other is text. */
  fields?: { name: string; label: string; value: string | boolean; choices?: Record<string, string> }[];
  /** A button with `run` does its work and leaves the dialog open. */
  buttons: { label: string; default?: boolean; run?: (values: DialogValues) => Promise<unknown> }[];
}

export interface DialogAnswer {
  button: string;
  values: DialogValues;
}

/** A question from Foundry or dnd5e to the user. On a page it is drawn as a window; without one, a test answers it. */
export class Dialog {
  /** Null if the dialog is closed without an answer. */
  readonly answer: Promise<DialogAnswer | null>;
  readonly #open: Dialog[];
  #resolve!: (answer: DialogAnswer | null) => void;

  constructor(
    readonly spec: DialogSpec,
    open: Dialog[],
  ) {
    this.answer = new Promise((resolve) => (this.#resolve = resolve));
    this.#open = open;
    open.push(this);
  }

  async press(label: string, changed: DialogValues = {}): Promise<void> {
    const { title, buttons, fields = [] } = this.spec;
    const button = buttons.find((each) => each.label === label);
    if (!button) throw new Error(`"${title}" has ${buttons.map((each) => each.label).join(", ")}, but no "${label}".`);
    const values = { ...Object.fromEntries(fields.map(({ name, value }) => [name, value])), ...changed };
    if (button.run) await button.run(values);
    else this.#finish({ button: label, values });
  }

  close(): void {
    this.#finish(null);
  }

  #finish(answer: DialogAnswer | null): void {
    if (this.#open.includes(this)) this.#open.splice(this.#open.indexOf(this), 1);
    this.#resolve(answer);
  }
}

interface ConfirmOptions {
  window?: { title?: string };
  content?: string;
  yes?: { label?: string; default?: boolean };
  no?: { label?: string; default?: boolean };
  rejectClose?: boolean;
}

/** `DialogV2.confirm`: true, false, or null when dismissed. [types: client/applications/api/dialog] */
export async function confirm(client: Client, options: ConfirmOptions): Promise<boolean | null> {
  const known = ["window", "content", "yes", "no", "rejectClose", "modal", "classes", "position"];
  expectOnly("the options of DialogV2.confirm", options, known);
  expectOnly("a button of DialogV2.confirm", { ...options.yes, ...options.no }, ["label", "icon", "default"]);
  const { i18n } = client;
  const yes = { label: i18n.localize(options.yes?.label ?? "Yes"), default: options.yes?.default ?? false };
  const no = { label: i18n.localize(options.no?.label ?? "No"), default: !yes.default };
  const title = i18n.localize(options.window?.title ?? "");

  const answer = await client.ask({ kind: "confirm", title, content: () => options.content ?? "", buttons: [yes, no] });
  if (!answer && options.rejectClose) throw new Error("The dialog was dismissed.");
  return answer && answer.button === yes.label;
}
