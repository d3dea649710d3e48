// Rewrites a script or module as the body of a function, in which a statement that fails is skipped
// and every top-level name can be reached, exported or not. Each line stays where it was.
import { type AnyNode, type ImportDeclaration, type Program, parse } from 'acorn';
import { faultOf } from './outcomes.ts';

/** Replaces the text from `start` to `end`. */
type Edit = readonly [start: number, end: number, text: string];

function parsed(source: string): Program {
  const options = {
    ecmaVersion: 'latest',
    locations: true,
    allowReturnOutsideFunction: true,
  } as const;
  const errors: (SyntaxError & { pos: number; loc: { line: number } })[] = [];
  for (const sourceType of ['module', 'script'] as const) {
    try {
      return parse(source, { ...options, sourceType });
    } catch (error) {
      errors.push(error as (typeof errors)[number]);
    }
  }
  // The reading that got further is the one that was meant.
  const { message, loc } = errors[errors[1].pos > errors[0].pos ? 1 : 0];
  const error = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
  const text = source.split('\n')[loc?.line - 1]?.slice(0, 200) ?? '';
  throw faultOf({ error, line: loc && String(loc.line), detail: `${text}\n${error}` });
}

function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string');
}

/** What only a module can say, and each `await` of the top level, which may never end. */
function innerEdits(node: AnyNode, isTopLevel: boolean, edits: Edit[]): void {
  const { start, end } = node;
  const waits = node.type === 'AwaitExpression' && isTopLevel;
  if (node.type === 'MetaProperty' && node.meta.name === 'import')
    edits.push([start, end, '$host.meta']);
  if (node.type === 'ImportExpression')
    edits.push([start, start + 'import'.length, '$host.import']);
  if (waits) edits.push([start, start + 'await'.length, 'await $host.wait(']);
  for (const child of childrenOf(node)) {
    innerEdits(child, isTopLevel && !node.type.includes('Function'), edits);
  }
  if (waits) edits.push([end, end, ')']);
}

function namesIn(node: AnyNode): string[] {
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'Property') return namesIn(node.value);
  if (node.type === 'AssignmentPattern') return namesIn(node.left);
  if ('id' in node) return node.id ? namesIn(node.id) : [];
  return childrenOf(node).flatMap(namesIn);
}

const keyOf = (node: AnyNode): string =>
  JSON.stringify(node.type === 'Identifier' ? node.name : 'value' in node && node.value);

function importText({ specifiers, source, attributes }: ImportDeclaration): string {
  const isJson = attributes?.length > 0;
  const loading = `await $host.import(${source.raw}${isJson ? ", { with: { type: 'json' } }" : ''})`;
  const bindings = specifiers.map((each) => {
    if (each.type === 'ImportNamespaceSpecifier') return `${each.local.name} = $loaded`;
    const key = each.type === 'ImportSpecifier' ? keyOf(each.imported) : '"default"';
    return `${each.local.name} = $loaded[${key}]`;
  });
  return `var ${[`$loaded = ${loading}`, ...bindings].join(', ')}`;
}

/** The code for `startJavaScript`. Throws a `BotFault` at a syntax error. */
export function rewriteJavaScript(text: string): string {
  const source = text.replace(/^#!/, '//');
  const edits: Edit[] = [];
  const names: string[] = [];
  const imported: string[] = [];

  for (const statement of parsed(source).body) {
    if ('directive' in statement) continue;
    const node = ('declaration' in statement && statement.declaration) || statement;
    const { start, end } = node as AnyNode;
    const own = node.type.endsWith('Declaration') && 'id' in node ? namesIn(node as AnyNode) : [];
    const isHoisted = node.type === 'FunctionDeclaration' && own.length > 0;
    const isDefault = statement.type === 'ExportDefaultDeclaration';
    const replace = (code: string): number => edits.push([start, end, code]);
    names.push(...own);
    edits.push([statement.start, statement.start, isHoisted ? '' : 'try { ']);
    if (node.type === 'ImportDeclaration') {
      replace(importText(node));
      imported.push(...node.specifiers.map(({ local }) => local.name));
    } else if (node.type === 'ExportAllDeclaration') {
      replace(`Object.assign(exports, await $host.import(${node.source.raw}))`);
    } else if (node.type === 'ExportNamedDeclaration') {
      const from = node.source && `(await $host.import(${node.source.raw}))`;
      const copies = node.specifiers.map(({ local, exported }) => {
        const value = from ? `${from}[${keyOf(local)}]` : source.slice(local.start, local.end);
        return `exports[${keyOf(exported)}] = ${value}`;
      });
      replace(copies.join('; '));
    } else {
      const isClass = node.type === 'ClassDeclaration' && own.length > 0;
      const target = isClass
        ? `var ${own[0]} = `
        : isDefault && !isHoisted
          ? 'exports.default = '
          : '';
      // An expression in brackets starts after them.
      const keywords = /^export(\s+default)?/.exec(source.slice(statement.start, start))?.[0] ?? '';
      edits.push([statement.start, statement.start + keywords.length, target]);
      if (node.type === 'VariableDeclaration') {
        edits.push([start, start + node.kind.length, 'var']);
        names.push(...node.declarations.flatMap(namesIn));
      }
      innerEdits(node as AnyNode, true, edits);
    }
    const line = statement.loc?.start.line;
    if (!isHoisted)
      edits.push([statement.end, statement.end, ` } catch ($) { $skip($, ${line}); }`]);
  }

  let code = '';
  let at = 0;
  for (const [start, end, text] of edits.sort((a, b) => a[0] - b[0])) {
    code += source.slice(at, start) + text + source.slice(start, end).replace(/[^\n]/g, '');
    at = end;
  }
  return `${code}${source.slice(at)}\nreturn [{ ${names} }, { ${imported} }];`;
}
