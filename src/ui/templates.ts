import cardStyles from "../../styles/card.css?inline";
import windowStyles from "../../styles/windows.css?inline";
import { templatePath } from "../foundry/module";

// prettier-ignore
const PARTIALS = [
  "button", "campsite", "checkbox", "choices", "ending", "head", "history", "input", "line", "mount", "odds", "offer",
  "party", "select", "warning", "way",
];
const CARDS = ["card", "note", "scene-fields"] as const;

const compiled = new Map<string, HandlebarsTemplateDelegate>();

/** Loads the styles, and what `draw` needs, so that a card can be drawn without waiting. */
export async function loadTemplates(): Promise<void> {
  addStyles(document);
  Hooks.on("openDetachedWindow", (_id, window) => {
    addStyles(window.document);
  });
  const { handlebars } = foundry.applications;
  await Promise.all([
    ...PARTIALS.map((name) => handlebars.getTemplate(templatePath(`parts/${name}`), `make-camp-${name}`)),
    ...CARDS.map(async (name) => compiled.set(name, await handlebars.getTemplate(templatePath(name)))),
  ]);
}

/** In the layer where Foundry puts the styles that a manifest lists, all of which would load at start-up. */
function addStyles({ head }: Document): void {
  head.insertAdjacentHTML("beforeend", `<style>@layer modules{${cardStyles}${windowStyles}}</style>`);
}

export function draw(name: (typeof CARDS)[number], context: object): string {
  // An actor's id is a getter on its prototype.
  return compiled.get(name)?.(context, { allowProtoPropertiesByDefault: true }) ?? "";
}
