import type * as english from '../en/story';

export const storyText: typeof english.storyText = {
  toEnd: 'Ir para o mais recente',
};
