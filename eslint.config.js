import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";
import tseslint from "typescript-eslint";
import { noFolderCycle } from "./scripts/lib/no-folder-cycle.js";

/** Each layer may import only the layers after it. */
const LAYERS = ["api", "screens", "features", "engine", "platform"];
const OUTSIDE = ["main", "rules", "sandbox", "scripts", "test"];

/** Foundry's and dnd5e's globals, and the page. */
const HOST_GLOBALS =
  `Actor ActiveEffect canvas ChatMessage Combat CONFIG CONST dnd5e document foundry fromUuid fromUuidSync
  game globalThis Handlebars Hooks Item JournalEntry Roll RollTable Scene TokenDocument ui window`.split(/\s+/);

const NO_DYNAMIC_IMPORT = { selector: "ImportExpression", message: "The module is one script. Import it at the top." };

function importsIn(layer, index) {
  const outside = layer === "api" ? OUTSIDE.filter((name) => name !== "rules") : OUTSIDE;
  const above = [...outside, ...LAYERS.slice(0, index)].join("|");
  const oneWay = {
    selector: String.raw`Literal.source[value=/^(\.\.\/)+(src\/)?(${above})(\/|\.[jt]s$|$)|^node:/]`,
    message: `Imports run one way, ${LAYERS.join(" → ")}, and the module runs without Node.`,
  };
  const pure = {
    selector: String.raw`Literal.source:not([value=/\.rules$|^valibot$/])`,
    message: "A rules file imports only other rules files.",
  };
  return [
    { files: [`src/${layer}/**/*.ts`], rules: { "no-restricted-syntax": ["error", oneWay, NO_DYNAMIC_IMPORT] } },
    {
      files: [`src/${layer}/**/*.rules.ts`],
      rules: { "no-restricted-syntax": ["error", oneWay, NO_DYNAMIC_IMPORT, pure] },
    },
  ];
}

function typedBy(project) {
  return { parserOptions: { project, tsconfigRootDir: import.meta.dirname } };
}

export default defineConfig(
  globalIgnores(["dist", "packs", "release"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["scripts/**/*.ts", "sandbox/**/*.ts", "bench/**/*.ts", "test/browser/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: typedBy("tsconfig.tools.json"),
  },
  {
    // A stand-in for one of Foundry's async methods has to reject, not throw, even with nothing to await.
    files: ["sandbox/**/*.ts"],
    rules: { "@typescript-eslint/require-await": "off" },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: typedBy("tsconfig.json"),
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Foundry's types describe a stored document as a mapped type, which this rule takes for a forgery.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      // Features add their fields to the engine's interfaces by extending them.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "always" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  LAYERS.map(importsIn),
  {
    files: ["src/**/*.ts"],
    plugins: { "import-x": importX, local: { rules: { "no-folder-cycle": noFolderCycle } } },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".js"] })],
    },
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }], "local/no-folder-cycle": "error" },
  },
  {
    files: ["src/{api,features,engine}/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...HOST_GLOBALS.map((name) => ({ name, message: "Only platform/ and screens/ touch Foundry's globals." })),
      ],
    },
  },
  {
    // The rules know the language's own globals and no others: nothing of Foundry, the DOM or Node.
    files: ["src/**/*.rules.ts"],
    languageOptions: {
      parserOptions: { lib: ["esnext"] },
      globals: { structuredClone: "readonly", TextDecoder: "readonly" },
    },
    rules: { "no-undef": ["error", { typeof: true }], "no-restricted-globals": ["error", "globalThis"] },
  },
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
);
