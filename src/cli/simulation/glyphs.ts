export interface Glyphs {
  readonly plusMinus: string;
  readonly full: string;
  readonly empty: string;
}

export const UNICODE: Glyphs = { plusMinus: '±', full: '█', empty: '░' };
export const ASCII: Glyphs = { plusMinus: '+/-', full: '#', empty: '.' };
