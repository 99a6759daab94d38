import type { AboutText } from '../../../engine/text';

export { sheetText } from '../../../widgets/text/en/sheet';
export { homeText } from './home';
export const abouts = import.meta.glob<AboutText>('./*/text/en/about.ts', {
  base: '../../../games',
  eager: true,
  import: 'text',
});
