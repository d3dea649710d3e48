// The code editor, which marks the lines that errors come from.
import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, type Extension, type Text } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LANGUAGES, type Language } from './languages.ts';

export interface Mark extends Pick<Diagnostic, 'message' | 'severity'> {
  readonly line: number;
}

const SYNTAX: Readonly<Record<Language, () => Extension>> = {
  python: () => [python(), indentUnit.of('    ')],
  javascript,
};

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: [tags.string, tags.regexp], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--bad)' },
  { tag: tags.function(tags.variableName), color: 'var(--warning)' },
  { tag: tags.comment, color: 'var(--soft-ink)', fontStyle: 'italic' },
]);

/** On a change that was not typed here, and so is stored already. */
const fromOutside = Annotation.define<true>();

function spanOf(doc: Text, line: number): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return { from: to - text.trimStart().length || from, to };
}

export function goToLine(view: EditorView | null, line: number): void {
  view?.dispatch({
    selection: { anchor: spanOf(view.state.doc, line).from },
    scrollIntoView: true,
  });
  view?.focus();
}

interface EditorProps {
  /** For another language, draw another editor. */
  readonly language: Language;
  readonly code: string;
  /** They follow their lines as the code is edited. */
  readonly marks: readonly Mark[];
  readonly view: RefObject<EditorView | null>;
  onChange(code: string): void;
  onRun(): void;
}

export function Editor({ language, code, marks, view, onChange, onRun }: EditorProps): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function run(): boolean {
      onRun();
      return true;
    }
    const made = new EditorView({
      parent: parent.current as HTMLElement,
      doc: code,
      extensions: [
        [lintGutter(), lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping],
        [history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion()],
        [SYNTAX[language](), syntaxHighlighting(COLOURS)],
        keymap.of([{ key: 'Mod-Enter', run }, indentWithTab]),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({
          'aria-label': `Your bot, in ${LANGUAGES[language].title}`,
          'aria-describedby': 'editor-keys',
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(fromOutside)))
            onChange(state.doc.toString());
        }),
      ],
    });
    view.current = made;
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => {
    const { doc } = (view.current as EditorView).state;
    if (doc.toString() === code) return;
    const changes = { from: 0, to: doc.length, insert: code };
    view.current?.dispatch({ changes, annotations: fromOutside.of(true) });
    view.current?.dispatch(setDiagnostics(view.current.state, []));
  }, [code]);

  useLayoutEffect(() => {
    const { state } = view.current as EditorView;
    const diagnostics = marks.map(({ line, ...rest }) => ({ ...spanOf(state.doc, line), ...rest }));
    view.current?.dispatch(setDiagnostics(state, diagnostics));
  }, [marks]);

  return (
    <div class="field">
      <div ref={parent} class="editor" translate={false} />
      <small id="editor-keys">
        Kept on this device as you type. Ctrl+Enter scores it. Esc and then Tab leaves the editor.
      </small>
    </div>
  );
}
