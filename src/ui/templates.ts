import cardStyles from "../../styles/card.css?inline";
import windowStyles from "../../styles/windows.css?inline";
import { templatePath } from "../foundry/module";

const PARTIALS = ["button", "field", "head", "history", "line", "odds"];
const CARDS = ["card", "note", "scene-fields"] as const;

type Template = (context: object) => string;
const compiled = new Map<string, Template>();

// In the layer where Foundry puts the styles that a manifest lists, which would all load at start-up.
const styles = document.createElement("style");
styles.textContent = `@layer modules{${cardStyles}${windowStyles}}`;
document.head.append(styles);

/** Loads what `draw` needs, so that a card can be drawn without waiting. */
export function loadTemplates(): Promise<unknown> {
  const { handlebars } = foundry.applications;
  return Promise.all([
    handlebars.loadTemplates(
      Object.fromEntries(PARTIALS.map((name) => [`make-camp-${name}`, templatePath(`parts/${name}`)])),
    ),
    ...CARDS.map(async (name) => compiled.set(name, await handlebars.getTemplate(templatePath(name)))),
  ]);
}

export function draw(name: (typeof CARDS)[number], context: object): string {
  return compiled.get(name)?.(context) ?? "";
}
