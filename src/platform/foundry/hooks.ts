import { typedText } from "./versions";

type Name = Extract<Hooks.HookName, `make-camp.${string}`>;

export function callHook<Hook extends Name>(hook: Hook, ...details: Hooks.HookParameters<Hook>): void {
  Hooks.callAll(hook, ...details);
}

/** Whether no listener objects. */
export function hooksAllow<Hook extends Name>(hook: Hook, ...details: Hooks.HookParameters<Hook>): boolean {
  return Hooks.call(hook, ...details);
}

/** Offers what the user types in chat, if it matches a quick test. A line that is taken is not posted. */
export function onTypedInChat(mightMatch: RegExp, take: (text: string) => boolean): void {
  Hooks.on("chatMessage", (_log, message) => !(mightMatch.test(message) && take(typedText(message))));
}
