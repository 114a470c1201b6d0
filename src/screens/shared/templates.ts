import { templatePath } from "../../platform/foundry/module";
import { attempt } from "../../platform/foundry/notices";

// A template reads its data as `this.name`: another module's Handlebars helper would outrank a bare `name`.

const PARTIALS = [
  "banner",
  "board",
  "button",
  "chance",
  "entry",
  "field",
  "head",
  "history",
  "history-row",
  "line",
  "members",
  "mount",
  "odds",
  "offer",
  "offers",
  "panel",
  "roster",
  "section",
  "tabs",
  "tools",
  "warning",
  "ways",
] as const;
const CARDS = ["card", "reply"] as const;

const compiled = new Map<string, HandlebarsTemplateDelegate>();
let loading: Promise<void> | undefined;
let waiting: (() => void)[] | undefined = [];

/** Loads the partials and the cards. After a failure, the next call tries again. */
export function loadTemplates(): Promise<void> {
  return (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

async function load(): Promise<void> {
  const { handlebars } = foundry.applications;
  await Promise.all([
    ...PARTIALS.map((name) => handlebars.getTemplate(templatePath(`parts/${name}`), `make-camp-${name}`)),
    ...CARDS.map(async (name) => compiled.set(name, await handlebars.getTemplate(templatePath(name)))),
  ]);
  const jobs = waiting ?? [];
  waiting = undefined;
  for (const job of jobs) attempt(job);
}

/** Runs a job that calls `draw`: at once if it can, or else when a load succeeds, be it this one or a later one. */
export async function whenDrawable(job: () => void): Promise<void> {
  if (!waiting) {
    job();
    return;
  }
  waiting.push(job);
  // One report of a failure is enough for a log full of cards.
  if (!loading) await loadTemplates();
}

export function draw(name: (typeof CARDS)[number], view: unknown): string {
  return compiled.get(name)?.(view) ?? "";
}
