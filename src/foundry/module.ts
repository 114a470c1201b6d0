export const MODULE_ID = "make-camp";
export const PLACE_BEHAVIOR = "make-camp.place";

export function templatePath(name: string): string {
  return `modules/${MODULE_ID}/templates/${name}.hbs`;
}
