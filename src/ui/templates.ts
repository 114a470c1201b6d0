import { templatePath } from "../foundry/module";

const PARTIALS = ["button", "field", "head", "history", "line", "odds"];
const CARDS = ["card", "note", "scene-fields"] as const;

type Template = (context: object) => string;
const compiled = new Map<string, Template>();
let loading: Promise<unknown> | undefined;

/** Loads what `draw` needs, so that a card can be drawn without waiting. */
export function loadTemplates(): Promise<unknown> {
  const { handlebars } = foundry.applications;
  loading ??= Promise.all([
    handlebars.loadTemplates(
      Object.fromEntries(PARTIALS.map((name) => [`make-camp-${name}`, templatePath(`parts/${name}`)])),
    ),
    ...CARDS.map(async (name) => compiled.set(name, await handlebars.getTemplate(templatePath(name)))),
  ]).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function draw(name: (typeof CARDS)[number], context: object): string {
  return compiled.get(name)?.(context) ?? "";
}
