// The app hands the widgets their words, in the language that it has loaded.
import type * as Widgets from './en';
import type * as Sheet from './en/sheet';

/** Apart from the rest, since the home screen has sheets. */
export let sheetText: typeof Sheet.sheetText;
/** Read through `./index.ts`. */
export let widgetTexts: typeof Widgets;

export function setSheetText(words: typeof sheetText): void {
  sheetText = words;
}

export function setWidgetTexts(words: typeof widgetTexts): void {
  widgetTexts = words;
}
