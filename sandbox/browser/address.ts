import type { Generation } from "../common/data.ts";

export interface TableOptions {
  generation: Generation;
  gmOnline: boolean;
  chat: "open" | "closed";
  theme: "light" | "dark";
  lang: string;
  /** The first faces of each size of die. */
  dice: Map<number, number[]>;
}

/** Reads the options of an address such as `?foundry=13&gm=off&d20=10,3`. */
export function readAddress(search: string): TableOptions {
  const parameters = new URLSearchParams(search);
  const oneOf = <T extends string>(name: string, values: [T, ...T[]]): T => {
    const value = (parameters.get(name) ?? values[0]) as T;
    if (!values.includes(value)) throw new Error(`In the address, ${name} can be ${values.join(" or ")}.`);
    return value;
  };
  const dice = [...parameters].filter(([name, faces]) => /^d\d+$/.test(name) && faces !== "");
  return {
    generation: oneOf("foundry", ["14", "13"]) === "13" ? 13 : 14,
    gmOnline: oneOf("gm", ["on", "off"]) === "on",
    chat: oneOf("chat", ["open", "closed"]),
    theme: oneOf("theme", ["dark", "light"]),
    lang: parameters.get("lang") ?? "en",
    dice: new Map(dice.map(([name, faces]) => [Number(name.slice(1)), faces.split(",").map(Number)])),
  };
}
