/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Æ: 'AE', Œ: 'OE', Þ: 'TH' };
const KATAKANA_OFFSET = 0x60;

/** Drops what people leave out or type otherwise when they search: case, accents, width and apostrophes. */
export function fold(text: string): string {
  return (
    text
      .normalize('NFKD')
      // Capitals come last, since they have one sigma, no ß and no dotless i.
      .toLowerCase()
      .toUpperCase()
      // Not every mark is an accent: an Indic vowel sign is a letter of the name.
      .replace(/(?=\p{M})\p{Diacritic}|\p{Default_Ignorable_Code_Point}|['’ʼ]/gu, '')
      .replace(/[ØŁĐÐĦÆŒÞ]/g, (letter) => PLAIN[letter] ?? letter)
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
  );
}
