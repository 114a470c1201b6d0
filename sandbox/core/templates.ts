import Handlebars from "handlebars";
import type { Data } from "../common/data.ts";
import { isEmpty } from "../common/objects.ts";
import type { Client } from "./client.ts";
import { CORE_HELPERS } from "./template-helpers.ts";

type Template = (context: unknown, options?: Handlebars.RuntimeOptions) => string;

/** Templates by their text. Compiling is slow, and the result belongs to no client. */
const compiled = new Map<string, Template>();

/** `foundry.applications.handlebars`. A template serves as a partial only once this client has loaded it. */
export function templateFunctions({ host, i18n }: Client) {
  const partials: Record<string, Template> = {};
  const localize = (key: unknown, { hash }: { hash: Data }) =>
    isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash);
  const helpers: Record<string, Handlebars.HelperDelegate> = { ...CORE_HELPERS, localize };
  const runtime = { helpers, partials };

  /** Any module's helper serves every template, and outranks a field of the same name. [Handlebars: expressions] */
  function registerHelper(name: string, helper: Handlebars.HelperDelegate): void {
    helpers[name] = helper;
  }

  async function getTemplate(path: string, id = path): Promise<Template> {
    if (!partials[id]) {
      const text = await host.readTemplate(path);
      const template = compiled.get(text) ?? Handlebars.compile(text, { preventIndent: true });
      compiled.set(text, template);
      partials[id] = template;
    }
    const template = partials[id];
    return (context, options) => template(context, { ...options, ...runtime });
  }

  function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
    const entries = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
    return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
  }

  async function renderTemplate(path: string, context: unknown): Promise<string> {
    const template = await getTemplate(path);
    return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  }

  return { getTemplate, loadTemplates, renderTemplate, registerHelper };
}
