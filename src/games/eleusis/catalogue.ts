import { parseLaw, type Law } from './law';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** Model-written and model-graded. Each works with either deck, and never leaves a line with no card to follow. */
const SOURCES: Record<Grade, string[]> = {
  easy: [
    'other-colour',
    'other-parity',
    'same-colour or court',
    'if high then low else high',
    'same-suit or same-value',
    'next-suit',
    'near',
    'far',
    'climb',
    'descend',
    'if court then pip else court',
    'same-colour or same-value',
  ],
  medium: [
    'if odd then live else dead',
    'if live then high else low',
    'if dead then odd else even',
    'if high then dead else live',
    'other-colour and other-parity',
    'same-suit or near',
    'fresh-suit',
    'shun-parity',
    'if odd-length then live else even',
    'if even then same-colour else other-colour',
    'if live then climb else descend',
    'if prime then not-prime else prime',
    'if high then lower else higher',
  ],
  hard: [
    'sum-triple',
    'if prime then live else dead',
    'if triple then same-suit else other-colour',
    'if colour-pair then other-colour else same-colour',
    'if rising then low else high',
    'if third-card then court else pip',
    'if odd then climb else other-colour',
    'if live then near else far',
    'if odd-length then same-parity else other-parity',
    'if high then odd and other-suit else even',
    'if court then live and low else dead or court',
    'shun-colour and other-parity',
  ],
};

export interface Entry {
  grade: Grade;
  law: Law;
}

export const CATALOGUE: readonly Entry[] = GRADES.flatMap((grade) =>
  SOURCES[grade].map((source) => {
    const law = parseLaw(`auto ${source}`);
    if (!law) throw new Error(`The catalogue's "${source}" is not a law`);
    return { grade, law };
  }),
);
