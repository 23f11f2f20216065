interface Terminfo {
  readonly name: string;
  readonly names: readonly string[];
  readonly bools: Record<string, boolean>;
  readonly numbers: Record<string, number>;
  readonly strings: Record<string, string>;
}

/**
 * What blessed is told of the terminal: only the sequences that it draws with, which every terminal
 * in use today shares with xterm. It misreads modern terminfo files, and is slow to compile one.
 */
export const xterm = (): Terminfo => ({
  name: 'xterm-256color',
  names: ['xterm-256color'],
  bools: { back_color_erase: true },
  numbers: { max_colors: 256 },
  strings: {
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
    clear_screen: '\x1b[H\x1b[2J',
    clr_eol: '\x1b[K',
    change_scroll_region: '\x1b[%i%p1%d;%p2%dr',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    parm_right_cursor: '\x1b[%p1%dC',
    save_cursor: '\x1b7',
    restore_cursor: '\x1b8',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?12l\x1b[?25h',
    keypad_xmit: '\x1b[?1h\x1b=',
    keypad_local: '\x1b[?1l\x1b>',
  },
});
