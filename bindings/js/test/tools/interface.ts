// Prints the package's public interface in the form of test/interface.txt, from its built declarations.

import { join } from "node:path";

import ts from "typescript";

import { PACKAGE, some } from "../support/common.js";

const ENTRIES = { demeanor: "dist/index.d.ts", "demeanor/three": "dist/three/index.d.ts" };

const paths = Object.values(ENTRIES).map((path) => join(PACKAGE, path));
const program = ts.createProgram(paths, { module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

/** A declaration on one line, without the prefixes of the modules that its types come from. */
function print(node: ts.Node): string {
  const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return text.replace(/\b(s|e|arrays)\.(?=[A-Z])|^export (declare )?|;$/g, "").replace(/\s+/g, " ");
}

/** A line for each member, so that an addition changes no line. */
function describe(node: ts.Declaration): string[] {
  if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
    const members: readonly ts.NamedDeclaration[] = node.members;
    const visible = members.filter(({ name }) => !name || !ts.isPrivateIdentifier(name));
    return [
      ts.isClassDeclaration(node) ? "class" : "interface",
      ...[...(node.heritageClauses ?? []), ...visible].map(print),
    ];
  }
  if (ts.isTypeAliasDeclaration(node)) {
    return (ts.isUnionTypeNode(node.type) ? node.type.types : [node.type]).map((type) => `may be ${print(type)}`);
  }
  if (ts.isVariableDeclaration(node) && node.type && ts.isTypeOperatorNode(node.type)) {
    const { type } = node.type;
    if (ts.isTupleTypeNode(type)) {
      return type.elements.map((element, index) => `${String(index)} is ${print(element)}`);
    }
  }
  return [print(node)];
}

const lines = Object.entries(ENTRIES).flatMap(([entry, path]) => {
  const module = some(checker.getSymbolAtLocation(some(program.getSourceFile(join(PACKAGE, path)))));
  return checker.getExportsOfModule(module).flatMap((symbol) => {
    const { declarations = [] } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return declarations.flatMap(describe).map((line) => `${entry} ${symbol.name}: ${line}`);
  });
});
console.log(["# What games' code relies on. To remove or change a line breaks them.", ...lines.sort()].join("\n"));
