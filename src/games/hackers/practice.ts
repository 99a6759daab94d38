import type { Practice } from '../../engine/lesson';
import type { Hackers } from './shapes';

export const practice = {
  cues: {
    bench: ({ step }) => step === 'bench',
    defend: ({ step }) => step === 'defend',
    file: ({ step }) => step === 'file',
    called: ({ calledOn }) => calledOn !== null,
    trim: ({ step }) => step === 'trim',
    draw: ({ step }) => step === 'draw',
    pass: ({ step }) => step === 'pass',
    discard: ({ step }) => step === 'discard',
  },
} satisfies Practice<Hackers>;
