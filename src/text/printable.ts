/** Replaces each character that a terminal might obey: control codes and changes of direction. */
function defused(text: string, replacement: (control: string) => string): string {
  // The full pattern takes a millisecond to compile.
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, replacement);
}

/** Someone else's text, safe for a terminal. Words that a tab or a line break parted stay apart. */
export function printable(text: string): string {
  return marked(text, '');
}

/** The same, with a mark in the place of each character that is left out. */
export function marked(text: string, mark: string): string {
  return defused(text.replace(/(?<=\S)[\t\n\r]+(?=\S)/g, ' '), () => mark);
}

/** JSON that is safe for a terminal, and still reads back as the same value. */
export function jsonText(value: unknown, indent: number = 0): string {
  const escaped = (control: string): string =>
    control === '\n' ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return defused(JSON.stringify(value, null, indent), escaped);
}
