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

    /** The element of each part that has been rendered. */
    parts: Record<string, HTMLElement> = {};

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

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const { templates, page } = this.client;
      const parts = Object.entries(this.#parts);
      await templates.loadTemplates(parts.flatMap(([, part]) => [part.template, ...(part.templates ?? [])]));
      const rendered: Record<string, HTMLElement> = {};
      for (const [id, part] of parts.filter(([id]) => options.parts?.includes(id))) {
        expectOnly("a window's part", part, ["template", "templates", "scrollable", "classes"]);
        const html = await templates.renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        const element = parseElement(page?.document as Document, html);
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    protected override _replaceHTML(rendered: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, element] of Object.entries(rendered)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) replacePart(prior, element, this.#parts[id]?.scrollable ?? []);
        else content.append(element);
        this.parts[id] = element;
      }
    }

    protected override _tearDown(): void {
      this.parts = {};
    }
  };
}

/** Keeps the scroll positions, and the focus if it is on something with an id or a name. Values and the caret are lost. */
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
