import type { Data } from "../common/data.ts";
import { expectOnly } from "../common/strict.ts";
import type { RenderOptions } from "./application-options.ts";
import type { ApplicationV2 } from "./application.ts";
import { parseElement } from "./dom.ts";

interface Part {
  template: string;
  /** Partials to load first. */
  templates?: string[];
  /** Selectors whose scroll position outlives a render. The empty one is the part itself. */
  scrollable?: string[];
  classes?: string[];
}

/** Renders a window as named parts, each from a template. [types: client/applications/api/handlebars-application] */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    get #parts(): Record<string, Part> {
      return (this.constructor as typeof HandlebarsApplication).PARTS;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      options.parts ??= Object.keys(this.#parts);
    }

    protected async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Map<string, string>> {
      const { loadTemplates, renderTemplate } = this.client.templates;
      const parts = Object.entries(this.#parts);
      await loadTemplates(parts.flatMap(([, { template, templates = [] }]) => [template, ...templates]));
      const rendered = new Map<string, string>();
      for (const [id, part] of parts.filter(([id]) => options.parts?.includes(id))) {
        expectOnly("a window's part", part, ["template", "templates", "scrollable", "classes"]);
        rendered.set(id, await renderTemplate(part.template, await this._preparePartContext(id, context, options)));
      }
      return rendered;
    }

    protected override _replaceHTML(rendered: Map<string, string>, content: HTMLElement): void {
      for (const [id, html] of rendered) {
        const { classes = [], scrollable = [] } = this.#parts[id] as Part;
        const element = parseElement(content.ownerDocument, html);
        element.dataset.applicationPart = id;
        element.classList.add(...classes);
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) replacePart(prior, element, scrollable);
        else content.append(element);
      }
    }
  };
}

/** Keeps the scroll positions, and the focus if it is on something with an id or a name. */
function replacePart(prior: Element, next: Element, scrollable: string[]): void {
  const within = (part: Element, selector: string) => (selector ? part.querySelector(selector) : part);
  const scrollTops = scrollable.map((selector) => within(prior, selector)?.scrollTop ?? 0);
  const focused = prior.querySelector(":focus");
  const attribute = ["id", "name"].find((name) => focused?.getAttribute(name));

  prior.replaceWith(next);
  if (attribute) next.querySelector<HTMLElement>(`[${attribute}="${focused?.getAttribute(attribute)}"]`)?.focus();
  for (const [index, selector] of scrollable.entries()) {
    const element = within(next, selector);
    if (element) element.scrollTop = scrollTops[index] ?? 0;
  }
}
