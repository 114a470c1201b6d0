import Handlebars from "handlebars";
import { filesIn, read } from "./files.ts";

type Node = hbs.AST.Node;

export const TEMPLATES = ["templates", "src"].flatMap((folder) => filesIn(folder, ".hbs"));

/** The attributes that a user reads or hears, and the partials' parameters that end up as text. */
const SPOKEN_ATTRIBUTE = /\s(?:aria-label|aria-description|placeholder|title|alt|data-tooltip)="([^"]*)"/g;
const SPOKEN_PARAMETERS = ["text", "title", "subtitle", "note", "reason", "blank", "placeholder", "label"];

function descendants(node: unknown): Node[] {
  if (typeof node !== "object" || node === null) return [];
  return [...("type" in node ? [node as Node] : []), ...Object.values(node).flatMap(descendants)];
}

function ofType<T extends Node>(nodes: Node[], type: T["type"]): T[] {
  return nodes.filter((node): node is T => node.type === type);
}

/** What an expression can come to, with `*` for whatever the view supplies. */
function valuesOf(node: Node): string[] {
  if (node.type === "StringLiteral") return [(node as hbs.AST.StringLiteral).value];
  if (node.type !== "SubExpression" && node.type !== "MustacheStatement") return ["*"];
  const { path, params } = node as hbs.AST.SubExpression;
  if (path.original === "ifThen") return params.slice(1).flatMap(valuesOf);
  if (path.original !== "concat") return ["*"];
  return params.reduce((starts, part) => valuesOf(part).flatMap((value) => starts.map((start) => start + value)), [""]);
}

function parameter({ hash }: hbs.AST.PartialStatement, name: string): string[] {
  return (hash?.pairs ?? []).filter(({ key }) => key === name).flatMap(({ value }) => valuesOf(value));
}

/** Every key that the templates can build, with `*` for a part that the view supplies. */
export function keysInTemplates(): string[] {
  const nodes = TEMPLATES.flatMap((path) => descendants(Handlebars.parse(read(path))));
  return [...ofType(nodes, "SubExpression"), ...ofType(nodes, "MustacheStatement")]
    .map((node) => node as hbs.AST.SubExpression)
    .filter(({ path }) => path.original === "localize")
    .flatMap(({ params }) => params.slice(0, 1).flatMap(valuesOf));
}

/** The words that a template would show in every language alike. */
export function literalWords(template: string): string[] {
  const nodes = descendants(Handlebars.parse(template));
  const html = template.replace(/{{!--.*?--}}/gs, "").replace(/{{.*?}}/gs, " ");
  const mustaches = ofType<hbs.AST.MustacheStatement>(
    descendants(Handlebars.parse(template.replace(/<(?:{{.*?}}|[^>])*>/gs, " "))),
    "MustacheStatement",
  );
  const shown = [
    html.replace(/<[^>]*>|&\w+;/g, " "),
    ...[...html.matchAll(SPOKEN_ATTRIBUTE)].map(([, value]) => value),
    ...mustaches.flatMap(valuesOf),
    ...ofType<hbs.AST.PartialStatement>(nodes, "PartialStatement")
      .flatMap((partial) => SPOKEN_PARAMETERS.flatMap((name) => parameter(partial, name)))
      .filter((value) => !value.startsWith("MAKECAMP.")),
  ];
  return shown.join(" ").match(/\p{L}+/gu) ?? [];
}
