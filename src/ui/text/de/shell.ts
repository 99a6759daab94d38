import type { AboutText } from '../../../engine/text';

export { sheetText } from '../../../widgets/text/de/sheet';
export { homeText } from './home';
export const abouts = import.meta.glob<AboutText>('./*/text/de/about.ts', {
  base: '../../../games',
  eager: true,
  import: 'text',
});
