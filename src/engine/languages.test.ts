import { expect, test } from 'vitest';
import { bestLanguage } from './languages';

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr-FR', 'PT-pt', 'de'], 'pt'],
  [['en-US', 'de'], 'en'],
  [['den', 'ja'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(bestLanguage(tags)).toBe(language);
});
