export { FullScreen } from './full-screen';
export { lookOf } from './drawing/theme';
export { Menu } from './menu/menu';
export type { MenuContext, MenuChoice } from './menu/model';
