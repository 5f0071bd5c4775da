import { basename } from "pathe";
import ts from "typescript";

import { declaredAs, pathTo, root, type Answer, type Row, type Site } from "./site";

function noFile({ node, name, declared }: Site): Answer {
  if (!ts.isStringLiteral(node)) return false;
  const stem = basename(node.text).replace(/\.\w+$/, "");
  const home = declared.find((one) => basename(one.getSourceFile().fileName, ".ts") === stem);
  if (!home && !node.text.startsWith("."))
    return root(
      `Delete this import of ${name}, which your editor may have added. Code in src/ imports only other files in src/, and console needs no import.`,
    );
  const advice = home ? ` From here, the path of ${stem}.ts is "${pathTo(home, node)}".` : "";
  return { ...root(`There is no file ${name} in src/.${advice}`), lacksFile: true };
}

function notExported(site: Site): Answer {
  const { name, node } = site;
  const home = declaredAs(name, site);
  if (!home) return false;
  const path = pathTo(home, node);
  if (ts.findAncestor(node, ts.isImportDeclaration)?.getText().includes(path) === false)
    return root(`${name} is declared in another file. Import it from "${path}".`);
  const [, other, kind = ""] =
    /^(?:export )?(\w+ )??((?:abstract )?class)\b/.exec(home.getText()) ?? [];
  const remedy = `\`${`export ${kind}`.trim()}\`${other ? `, without \`${other.trim()}\`` : ""}`;
  return root(
    `${name} is not exported by its name, so other files cannot import it. Start it with ${remedy}.`,
    home,
  );
}

export const IMPORT_CAUSES: Row[] = [
  [[2307, 2591, 2580, 2882], noFile],
  [[2459, 2305, 2614], notExported],
  [[2459, 2305, 2614, 2724], ({ text }) => root(text)],
  [[2613], ({ name }) => root(`This import needs braces: import { ${name} } from ...`)],
];
