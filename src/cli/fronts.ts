import { LineFront } from '../ui/line/line-front';
import type { Activity } from './activities';
import type { App } from './app';

/** Opens the full screen or line mode for one activity. The full screen is loaded only if used. */
export async function runAtFront(app: App, activity: Activity): Promise<void> {
  if (app.isFullScreen) return (await import('./full-screen')).onScreen(app, activity);
  const front = new LineFront(app.terminal, app.settings.spell);
  front.unsaved = app.unsaved;
  try {
    await activity(front);
    // There is no game to go back to, so to stay is to try again.
    while (await app.unsaved.wantsToStay(front));
  } finally {
    front.close();
  }
}
