// A page speaks one language for as long as it is open, and fetches it in two parts: the shell's few words before
// anything is drawn, and the rest before the first screen or sheet that is loaded on demand.
import type { Language } from '../../engine/languages';
import type { AboutText } from '../../engine/text';
import { setSheetText, setWidgetTexts } from '../../widgets/text/chosen';
import type { OnDemand } from '../app/on-demand';
import type * as Screens from './en';
import type * as Shell from './en/shell';

const shells = import.meta.glob<typeof Shell>('./*/shell.ts');
const rests = import.meta.glob<typeof Screens>('./*/index.ts');

export let language: Language = 'en';
/** Set before the app is mounted, which is after the shell's modules have run: they read it only when called. */
export let homeText: typeof Shell.homeText;
/** Read through `./index.ts`. */
export let screenTexts: typeof Screens;
let abouts: typeof Shell.abouts;

function fetchPart<Part>(parts: Record<string, () => Promise<Part>>, file: string): Promise<Part> {
  return parts[`./${language}/${file}`]?.() ?? Promise.reject(new Error(`No ${file} in "${language}"`));
}

export async function speak(chosen: Language): Promise<void> {
  language = chosen;
  const shell = await fetchPart(shells, 'shell.ts');
  ({ homeText, abouts } = shell);
  setSheetText(shell.sheetText);
}

/** The shell loads all other code through this, so that such code can use any catalogue as soon as it runs. */
export async function withText<Loaded>(load: (code: OnDemand) => Promise<Loaded>): Promise<Loaded> {
  const [texts, { code }] = await Promise.all([fetchPart(rests, 'index.ts'), import('../app/on-demand')]);
  screenTexts = texts;
  setWidgetTexts(screenTexts.widgetTexts);
  return load(code);
}

/** A stored match may be of a game that this version does not have. */
export function aboutGame(id: string): AboutText {
  return abouts[`./${id}/text/${language}/about.ts`] ?? { name: id, blurb: '' };
}

export function gameName(id: string): string {
  return aboutGame(id).name;
}
