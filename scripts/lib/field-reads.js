// Rule sets merge their fields into shared interfaces, so the compiler lets any file read any of them.
import { createRequire } from 'node:module'
import { posix, resolve } from 'node:path'
import { svelte2tsx } from 'svelte2tsx'
import ts from 'typescript'

const SVELTE_TYPES = createRequire(import.meta.url).resolve('svelte2tsx/svelte-shims-v4.d.ts')

/** A rule set's views count as part of it. @param {string} file */
const ruleSetOf = (file) => /\/src\/(?:shared|renderer)\/(?:base|rules)\/([^/]+)\//.exec(file)?.[1]

/** @param {string} views */
const coreFoldersOf = (views) =>
  ['base', 'rules'].map((layer) => views.replace('/src/renderer/rules/', `/src/shared/${layer}/`))

/** A program in which `Name.svelte` stands as `Name.svelte.ts`. @param {string} root */
function programIn(root) {
  const { config } = ts.readConfigFile(`${root}/tsconfig.json`, ts.sys.readFile)
  const options = { ...ts.parseJsonConfigFileContent(config, ts.sys, root).options, types: [] }
  const files = ts.sys.readDirectory(`${root}/src`, ['.ts', '.svelte'], ['main'])
  const components = new Set(files.flatMap((file) => (file.endsWith('.svelte') ? `${file}.ts` : [])))
  const host = ts.createCompilerHost(options, true)
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone
  host.fileExists = (file) => components.has(file) || ts.sys.fileExists(file)
  host.readFile = (file) =>
    components.has(file)
      ? svelte2tsx(ts.sys.readFile(file.slice(0, -3)) ?? '', { filename: file, isTsFile: true }).code
      : ts.sys.readFile(file)
  const sources = [...files.filter((file) => file.endsWith('.ts')), ...components]
  const program = ts.createProgram([...sources, SVELTE_TYPES], options, host)
  return {
    checker: program.getTypeChecker(),
    sources: sources.flatMap((file) => program.getSourceFile(file) ?? []),
  }
}

/**
 * The rule set that each merged field belongs to, by the field's name and then its declaration.
 * @param {ts.TypeChecker} checker @param {ts.SourceFile[]} sources
 */
function ownersIn(checker, sources) {
  /** @type {Map<string, Map<ts.Node, string>>} */
  const owners = new Map()
  const merged = sources
    .flatMap(({ statements }) => statements.filter(ts.isModuleDeclaration))
    .flatMap(({ body }) =>
      body && ts.isModuleBlock(body) ? body.statements.filter(ts.isInterfaceDeclaration) : [],
    )
  for (const type of new Set(merged.map((node) => checker.getTypeAtLocation(node))))
    for (const { name, declarations = [] } of type.getProperties())
      for (const declaration of declarations) {
        const owner = ruleSetOf(declaration.getSourceFile().fileName)
        if (owner) owners.set(name, (owners.get(name) ?? new Map()).set(declaration, owner))
      }
  return owners
}

/** The property that a node reads, and what it reads it from. @param {ts.Node} node */
function readBy(node) {
  if (ts.isPropertyAccessExpression(node)) return { name: node.name.text, from: node.expression }
  if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression))
    return { name: node.argumentExpression.text, from: node.expression }
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
    return { name: (node.propertyName ?? node.name).getText(), from: node.parent }
  return undefined
}

/** The rule sets that each folder imports. @param {ts.TypeChecker} checker @param {ts.SourceFile[]} sources */
function importsIn(checker, sources) {
  /** @type {Map<string, Set<string | undefined>>} */
  const imports = new Map()
  for (const { fileName, statements } of sources) {
    const imported = imports.get(posix.dirname(fileName)) ?? new Set([ruleSetOf(fileName)])
    imports.set(posix.dirname(fileName), imported)
    for (const { moduleSpecifier } of statements.filter(ts.isImportDeclaration)) {
      const module = checker.getSymbolAtLocation(moduleSpecifier)?.valueDeclaration
      if (module) imported.add(ruleSetOf(module.getSourceFile().fileName))
    }
  }
  return imports
}

/**
 * Each read of a rule set's field from a folder that does not import it.
 * @param {string} project The folder that holds tsconfig.json and src.
 */
export function foreignReads(project) {
  // The compiler names every file with forward slashes.
  const root = resolve(project).replaceAll('\\', '/')
  const { checker, sources } = programIn(root)
  const owners = ownersIn(checker, sources)
  const imports = importsIn(checker, sources)
  /** @type {Set<string>} */
  const faults = new Set()
  for (const source of sources) {
    const folder = posix.dirname(source.fileName)
    // A rule set's views may read whatever the rule set does.
    const imported = new Set(
      [folder, ...coreFoldersOf(folder)].flatMap((one) => [...(imports.get(one) ?? [])]),
    )
    const file = source.fileName.slice(root.length + 1).replace(/([A-Z]\w*\.svelte)\.ts$/, '$1')
    /** @param {ts.Node} node */
    const visit = (node) => {
      const read = readBy(node)
      const foreign = [...(owners.get(read?.name ?? '') ?? [])].filter(([, owner]) => !imported.has(owner))
      // Types are slow to work out, so they are asked for only where the name is in doubt.
      if (read && foreign.length > 0) {
        const type = checker.getTypeAtLocation(read.from)
        const found = (type.isUnion() ? type.types : [type]).flatMap(
          (one) => checker.getApparentType(one).getProperty(read.name)?.declarations ?? [],
        )
        for (const [declaration, owner] of foreign)
          if (found.some((one) => one === declaration))
            faults.add(
              `${file} reads ${read.name}, but its folder does not import ${owner}, which owns that.`,
            )
      }
      ts.forEachChild(node, visit)
    }
    visit(source)
  }
  return [...faults]
}
