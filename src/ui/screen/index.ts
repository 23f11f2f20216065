export { FullScreen } from './full-screen';
export { lookOf } from './look';
export { Menu } from './menu/menu';
export type { MenuContext, MenuChoice } from './menu/model';
