export const MODULE_ID = "make-camp";

export function templatePath(name: string): string {
  return `modules/${MODULE_ID}/templates/${name}.hbs`;
}

export function onInit(work: () => void): void {
  Hooks.once("init", work);
}

export function onReadyForGM(work: () => void): void {
  Hooks.once("ready", () => {
    if (game.user.isGM) work();
  });
}

export function publishApi(api: unknown): void {
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api });
}
