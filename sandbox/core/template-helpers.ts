import Handlebars from "handlebars";

/** Handlebars passes its own options last. */
const given = (parameters: unknown[]): unknown[] => parameters.slice(0, -1);

/** Core's helpers that need no client. [types: client/applications/handlebars.d.mts] [dnd5e: templates/] */
export const CORE_HELPERS = {
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Not escaped, so a user's text must never pass through it.
  concat: (...parameters: unknown[]) => new Handlebars.SafeString(given(parameters).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  not: (value: unknown) => !value,
  and: (...parameters: unknown[]) => given(parameters).every(Boolean),
  or: (...parameters: unknown[]) => given(parameters).some(Boolean),
};
