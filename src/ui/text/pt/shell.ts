import type { AboutText } from '../../../engine/text';

export { sheetText } from '../../../widgets/text/pt/sheet';
export { homeText } from './home';
export const abouts = import.meta.glob<AboutText>('./*/text/pt/about.ts', {
  base: '../../../games',
  eager: true,
  import: 'text',
});
