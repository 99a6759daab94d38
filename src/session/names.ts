export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 1000;
export const MAX_RECIPIENTS = 20;

// Control characters, and the marks that would change the direction of the text around them.
const UNPRINTABLE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

export function cleanText(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim();
}

/** Cuts between letters as people see them, so that no accent or emoji is split. */
function shortened(name: string): string {
  // Every seat's name is cleaned after every task, and a segmenter is slow to make.
  if (name.length <= MAX_NAME_LENGTH) return name.trim();
  const letters = [...new Intl.Segmenter().segment(name.slice(0, 200))].slice(0, MAX_NAME_LENGTH);
  return letters
    .map(({ segment }) => segment)
    .join('')
    .trim();
}

export const isVisible = (text: string): boolean => /[^\p{Cf}\p{Z}\p{M}]/u.test(text);

/** Empty if nothing visible was typed. */
export function cleanName(name: string): string {
  const text = cleanText(name);
  const cleaned = text.length > MAX_NAME_LENGTH ? shortened(text) : text;
  return isVisible(cleaned) ? cleaned : '';
}

export function sameName(first: string, second: string): boolean {
  return first.localeCompare(second, undefined, { sensitivity: 'accent' }) === 0;
}

/** Numbers a name that is taken, so that the table can tell two Sams apart. */
export function distinctName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let number = 2; taken.some((other) => sameName(other, candidate)); number++) {
    candidate = `${name} ${number}`;
  }
  return candidate;
}

// Names, like the players' own, so they are the same in every language.
const BOT_NAMES = [
  'Basil',
  'Clover',
  'Hazel',
  'Juniper',
  'Maple',
  'Olive',
  'Poppy',
  'Rowan',
  'Sage',
  'Willow',
];

export function botName(taken: readonly string[]): string {
  return (
    BOT_NAMES.find((name) => !taken.some((other) => sameName(other, name))) ?? distinctName('Fern', taken)
  );
}
