const LONGEST = 16;

/** The start of something typed, short enough to quote in a message. */
export function excerpt(typed: string): string {
  const characters = Array.from(typed);
  return `${characters.slice(0, LONGEST).join('')}${characters.length > LONGEST ? '…' : ''}`;
}
