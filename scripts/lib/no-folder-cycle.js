import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ts from "typescript";

/** The folder directly under `features/` or `screens/` that a path is in. */
function folderOf(path) {
  return /^.*[\\/]src[\\/](features|screens)[\\/][^\\/.]+(?=[\\/]|$)/.exec(path)?.[0];
}

const imported = new Map();

/** The other folders beside it that a folder's files import, types included. */
function foldersImportedBy(folder) {
  if (!imported.has(folder)) {
    const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"));
    const targets = names.flatMap((name) => {
      const file = join(folder, name);
      const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
      return importedFiles.flatMap(({ fileName }) => siblingImported(file, fileName) ?? []);
    });
    imported.set(folder, new Set(targets));
  }
  return imported.get(folder);
}

function siblingImported(file, specifier) {
  const [from, to] = [folderOf(file), specifier.startsWith(".") && folderOf(resolve(dirname(file), specifier))];
  return from && to && from !== to && dirname(from) === dirname(to) ? to : undefined;
}

/** An ESLint rule. `import-x/no-cycle` finds cycles between files, but not between folders. */
export const noFolderCycle = {
  meta: { messages: { cycle: "That folder imports this one, directly or through others." } },
  create: ({ filename, report }) => ({
    "ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]"({ source }) {
      const target = siblingImported(filename, source.value);
      const reached = new Set(target && [target]);
      for (const folder of reached) for (const next of foldersImportedBy(folder)) reached.add(next);
      if (reached.has(folderOf(filename))) report({ node: source, messageId: "cycle" });
    },
  }),
};
