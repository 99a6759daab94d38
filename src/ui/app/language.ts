import { bestLanguage, LOCALES } from '../../engine/languages';
import { speak, withText } from '../text/chosen';
import { preferences } from './preferences.svelte';
import { router } from './router.svelte';

/** Loads the language of the settings, or else the browser's. */
export async function adoptLanguage(): Promise<void> {
  const language = preferences.values.language ?? bestLanguage(navigator.languages);
  document.documentElement.lang = LOCALES[language];
  const shell = speak(language);
  // An invitation needs both parts, so they travel together. The screen reports a failure when it asks again.
  if (router.route.screen !== 'home') withText(() => shell).catch(() => undefined);
  await shell;
}
