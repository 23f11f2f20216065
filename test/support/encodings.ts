const utf16 = (text) => Buffer.from(text, 'utf16le');

/** The same text, as editors and Windows store it. */
export const ENCODINGS = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'no last line ending': (text) => text.trimEnd(),
  'UTF-16 LE': (text) => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
};
