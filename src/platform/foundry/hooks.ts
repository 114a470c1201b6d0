import { typedText } from "./versions";

type Name = Extract<Hooks.HookName, `make-camp.${string}`>;

export function callHook<Hook extends Name>(hook: Hook, ...details: Hooks.HookParameters<Hook>): void {
  Hooks.callAll(hook, ...details);
}

/** Calls a hook that can be cancelled. `false` if a listener cancelled it. */
export function hooksAllow<Hook extends Name>(hook: Hook, ...details: Hooks.HookParameters<Hook>): boolean {
  return Hooks.call(hook, ...details);
}

/** Calls `take` with chat input that matches `mightMatch`. If `take` returns true, the message is not posted. */
export function onTypedInChat(mightMatch: RegExp, take: (text: string) => boolean): void {
  Hooks.on("chatMessage", (_log, message) => !(mightMatch.test(message) && take(typedText(message))));
}
