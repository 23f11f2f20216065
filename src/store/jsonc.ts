import { applyEdits, findNodeAtLocation, getNodeValue, modify, parseTree } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';

/** A string or a comment. Only outside both does `#` start a comment. */
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)/g;

/** JSON as people write it, with comments and trailing commas, which an edit leaves in place. */
export class JsoncDocument {
  /** What the library sees. It knows no `#` comments, so they stand here as `//#`. */
  private source: string;
  private readonly hasHashComments: boolean;

  constructor(text: string) {
    this.source = text.replace(STRING_OR_COMMENT, (found) => found.replace(/^#/, '//#'));
    this.hasHashComments = this.source !== text;
  }

  get text(): string {
    if (!this.hasHashComments) return this.source;
    return this.source.replace(STRING_OR_COMMENT, (found) => found.replace(/^\/\/#/, '#'));
  }

  /** `undefined` if there are only comments. */
  get value(): unknown {
    const { root } = this.parse();
    return root && getNodeValue(root);
  }

  /** The text before the first mistake, if there is one. */
  get textBeforeError(): string | undefined {
    const [first] = this.parse().errors;
    return first && this.source.slice(0, first.offset);
  }

  /** Of two entries with one name the last is read, but the library would edit the first. */
  get isEditable(): boolean {
    const { root, errors } = this.parse();
    return errors.length === 0 && !(root && repeatsName(root));
  }

  /** Sets an entry, making objects of those above it. */
  set(path: readonly string[], value: unknown): void {
    const parent = path.slice(0, -1);
    if (path.length > 0 && this.nodeAt(parent)?.type !== 'object') this.set(parent, {});
    this.edit(path, value);
  }

  /** The library takes nearby comments out with an entry, so among comments it becomes `null`. */
  unset(path: readonly string[]): void {
    const node = this.nodeAt(path);
    if (node === undefined) return;
    if (this.isPlainJson) this.edit(path, undefined);
    else if (node.type !== 'object') this.edit(path, null);
    else for (const name of namesOf(node)) this.unset([...path, name]);
  }

  private edit(path: readonly string[], value: unknown): void {
    const formattingOptions = { insertSpaces: !/^\t/m.test(this.source), tabSize: 2 };
    // Added last, an entry would come between the one before it and that one's comment.
    const getInsertionIndex = this.isPlainJson ? undefined : () => 0;
    const edits = modify(this.source, [...path], value, { formattingOptions, getInsertionIndex });
    this.source = applyEdits(this.source, edits);
  }

  private get isPlainJson(): boolean {
    const errors: ParseError[] = [];
    parseTree(this.source, errors, { disallowComments: true });
    return errors.length === 0;
  }

  private nodeAt(path: readonly string[]): Node | undefined {
    const { root } = this.parse();
    return root && findNodeAtLocation(root, [...path]);
  }

  private parse(): { root: Node | undefined; errors: ParseError[] } {
    const errors: ParseError[] = [];
    const options = { allowTrailingComma: true, allowEmptyContent: true };
    return { root: parseTree(this.source, errors, options), errors };
  }
}

function namesOf({ type, children = [] }: Node): string[] {
  return type === 'object' ? children.map((entry) => String(entry.children?.[0].value)) : [];
}

function repeatsName(node: Node): boolean {
  const names = namesOf(node);
  return new Set(names).size < names.length || (node.children ?? []).some(repeatsName);
}
